import { browser } from 'wxt/browser';
import { storage } from 'wxt/utils/storage';
import { z } from 'zod';
import { mayReach, PROMPT_PATIENCE } from '../hosts';
import { checked } from '../sender';
import { saveChoice, slotSchema } from './choices';
import { fillTab, undoTab } from './fill-tab';
import { scanFrame } from './frames';
import { type Target, toFiller } from './messages';
import { loadReport } from './report-store';
import { checkReport, forgetFills, reporting } from './reporting';

const targetSchema = z.object({ tabId: z.int(), jobId: z.string() });
const addressSchema = z.object({ frameId: z.int(), field: z.int() });
const orderSchema = targetSchema.extend({
  isConfirmed: z.boolean().optional(),
  only: z.array(addressSchema).optional(),
});
const lessonSchema = targetSchema.extend({ ...addressSchema.shape, key: z.string(), slot: slotSchema.optional() });

/** The browser's prompt closes the popup, so the fill that waits for it is kept here. */
const awaited = storage.defineItem<Target & { until: number }>('session:fillOnceAllowed');

export function listenForFills(): void {
  toFiller.onMessage('fillTab', (message) => {
    const order = checked(orderSchema, message);
    return reporting(order, (earlier) => fillTab(order, earlier));
  });

  toFiller.onMessage('teachField', (message) => {
    const { frameId, field, key, slot, ...target } = checked(lessonSchema, message);
    return reporting(target, async (earlier) => {
      await saveChoice((await scanFrame(target.tabId, frameId)).origin, key, slot);
      return fillTab({ ...target, only: [{ frameId, field }] }, earlier);
    });
  });

  toFiller.onMessage('undoFill', (message) => {
    const target = checked(targetSchema, message);
    return reporting(target, async (earlier) =>
      earlier ? undoTab(target.tabId, earlier) : { state: 'undone', stuck: [] },
    );
  });

  toFiller.onMessage('fillOnceAllowed', (message) =>
    awaited.setValue({ ...checked(targetSchema, message), until: Date.now() + PROMPT_PATIENCE }),
  );

  toFiller.onMessage('checkReport', (message) => checkReport(checked(targetSchema, message)));

  browser.permissions.onAdded.addListener(() => void fillIfAllowed());
  browser.tabs.onRemoved.addListener((closed) => void forgetFills(({ tabId }) => tabId === closed));
}

/** Carries on only for the origin that was asked for, and on the page where it was. */
async function fillIfAllowed(): Promise<void> {
  const target = await awaited.getValue();
  if (!target) return;
  await awaited.removeValue();
  const report = await loadReport(target.tabId);
  if (report?.state !== 'filled' || target.until < Date.now()) return;
  if (!(await Promise.all(report.blocked.map(mayReach))).includes(true)) return;
  await reporting(target, async () => {
    const { url } = await scanFrame(target.tabId, 0);
    if (url !== report.url) throw new Error('The page changed before the frame was allowed.');
    return fillTab(target);
  });
}
