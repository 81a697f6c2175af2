import { browser } from 'wxt/browser';
import { z } from 'zod';
import { resultSchema, type Scan, scanSchema } from '../../form/field';
import type { Form } from '../../form/fill/conduct';
import { originsBehind } from '../../form/sites/frames';
import { mayReach } from '../hosts';
import { toForm } from './messages';

export interface Frame {
  frameId: number;
  scan: Scan;
}

export async function scanFrame(tabId: number, frameId: number): Promise<Scan> {
  return scanSchema.parse(await toForm.sendMessage('scanForm', undefined, { tabId, frameId }));
}

/** The frames on show that may be filled, and the origins of those that the user would have to allow first. */
export async function scanTab(tabId: number): Promise<{ frames: Frame[]; blocked: string[] }> {
  const top = { frameId: 0, scan: await scanFrame(tabId, 0) };
  if (top.scan.frames.length === 0) return { frames: [top], blocked: [] };

  // The browser passes over the frames that the extension has no right to.
  const injected = await browser.scripting.executeScript({
    target: { tabId, allFrames: true },
    files: ['/page.js'],
    injectImmediately: true,
  });
  const scans = await Promise.allSettled(
    injected
      .filter(({ frameId }) => frameId !== 0)
      .map(async ({ frameId }) => ({ frameId, scan: await scanFrame(tabId, frameId) })),
  );
  const reached = [top, ...scans.flatMap((each) => (each.status === 'fulfilled' ? each.value : []))];
  const embedded = new Set(
    reached.flatMap(({ scan }) => scan.frames.flatMap(originsBehind)).filter((each) => /^https?:/.test(each)),
  );
  const blocked = [];
  for (const origin of embedded) if (origin !== top.scan.origin && !(await mayReach(origin))) blocked.push(origin);
  // A sandboxed frame has no origin, and one that no page shows is in no list.
  return { frames: reached.filter((frame) => frame === top || embedded.has(frame.scan.origin)), blocked };
}

/** The form in one frame, for as long as the frame stays at the address where it was scanned. */
export function formIn(tabId: number, { frameId, scan: { url } }: Frame): Form {
  const to = { tabId, frameId };
  return {
    scan: () => scanFrame(tabId, frameId),
    write: async (step) => resultSchema.parse(await toForm.sendMessage('writeField', { url, step }, to)),
    addRow: (adder) => toForm.sendMessage('addRow', { url, adder }, to),
    saveRow: (fields) => toForm.sendMessage('saveRow', { url, fields }, to),
    finish: () => toForm.sendMessage('finishFill', undefined, to),
  };
}

export async function undoIn(tabId: number, frameId: number): Promise<number[]> {
  return z.array(z.int()).parse(await toForm.sendMessage('undoWrites', undefined, { tabId, frameId }));
}
