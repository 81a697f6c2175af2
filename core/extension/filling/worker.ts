import { browser } from 'wxt/browser';
import { storage } from 'wxt/utils/storage';
import { z } from 'zod';
import { mayReach, PROMPT_PATIENCE } from '../hosts';
import { checked } from '../sender';
import { saveChoice, slotSchema } from './choices';
import { fillTab, shapeNow, undoTab } from './fill-tab';
import { scanFrame } from './frames';
import { type Target, toFiller } from './messages';
import { type Filled, loadReport, type Progress, saveReport } from './report-store';

export { hasForm } from './fill-tab';

const targetSchema = z.object({ tabId: z.int(), jobId: z.string() });
const addressSchema = z.object({ frameId: z.int(), field: z.int() });
const orderSchema = targetSchema.extend({
  isConfirmed: z.boolean().optional(),
  only: z.array(addressSchema).optional(),
});
const lessonSchema = targetSchema.extend({ ...addressSchema.shape, key: z.string(), slot: slotSchema.optional() });

/** The browser's prompt closes the popup, so the fill that waits for it is kept here. */
const awaited = storage.defineItem<Target & { until: number }>('session:fillOnceAllowed');

const busyTabs = new Set<number>();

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

  toFiller.onMessage('dropStaleReport', (message) => dropStaleReport(checked(targetSchema, message)));

  browser.permissions.onAdded.addListener(() => void fillIfAllowed());
  browser.tabs.onRemoved.addListener((tabId) => void saveReport(tabId, null));
}

/** Runs one piece of work on a tab at a time, and stores how it stands. */
async function reporting({ tabId, jobId }: Target, work: (earlier?: Filled) => Promise<Progress>): Promise<void> {
  if (busyTabs.has(tabId)) return;
  busyTabs.add(tabId);
  let earlier: Filled | undefined;
  try {
    earlier = await lastFill({ tabId, jobId });
    await saveReport(tabId, { jobId, state: 'running' });
    const progress = await work(earlier);
    await saveReport(tabId, { jobId, ...progress });
  } catch (error) {
    await saveReport(tabId, { jobId, state: 'error', message: (error as Error).message, done: earlier });
  } finally {
    busyTabs.delete(tabId);
  }
}

/** What this resume's last fill of the tab wrote, whether or not it came to its end. */
async function lastFill({ tabId, jobId }: Target): Promise<Filled | undefined> {
  const report = await loadReport(tabId);
  if (report?.jobId !== jobId) return undefined;
  return report.state === 'filled' ? report : report.state === 'error' ? report.done : undefined;
}

/** Whether a report is about this resume and the form that the tab shows now. */
async function isCurrent(target: Target): Promise<boolean> {
  const shape = (await lastFill(target))?.shape;
  return Boolean(shape) && shape === (await shapeNow(target.tabId));
}

async function dropStaleReport(target: Target): Promise<void> {
  if (!(await isCurrent(target)) && !busyTabs.has(target.tabId)) await saveReport(target.tabId, null);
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
