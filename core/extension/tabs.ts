import { browser } from 'wxt/browser';
import { z } from 'zod';
import { type Captured, capturedSchema } from '../capture/captured';
import { download, nameOf } from '../capture/download';
import { type Field, fieldSchema } from '../form/field';
import { match } from '../form/match';
import { plan } from '../form/plan';
import { mayReach } from './hosts';
import { lastShownJob, loadJob, markShown } from './job-store';
import { type Input, runJob, startJob, wasInterrupted } from './jobs';
import { type FillReport, type TabView, toPage } from './messages';

/** The one click: parses the tab's resume, or offers the last one for the tab's form. */
export async function openTab(tabId: number): Promise<TabView> {
  try {
    await browser.scripting.executeScript({ target: { tabId }, files: ['/page.js'] });
  } catch {
    return { earlier: false, hasForm: false, problem: 'The browser does not let extensions read this page.' };
  }
  const [fields, resume] = await Promise.all([
    scanTab(tabId),
    parseTab(tabId).catch((error: Error): Partial<TabView> => ({ problem: error.message })),
  ]);
  const view = { earlier: false, hasForm: fields.some(match), ...resume };
  // Where the tab's own resume could not be read, the last one could pass for it.
  if (view.jobId ?? view.problem ?? view.blockedUrl ?? fields.length === 0) return view;

  const last = await lastShownJob();
  if (last && wasInterrupted(last)) await runJob(last);
  return { ...view, hasForm: true, jobId: last?.id, earlier: true };
}

async function parseTab(tabId: number): Promise<Partial<TabView>> {
  const captured = capturedSchema.parse(await toPage.sendMessage('capture', undefined, tabId));
  if (captured.kind === 'nothing') return {};
  if (captured.kind === 'elsewhere' && !(await mayReach(captured.url))) return { blockedUrl: captured.url };
  const jobId = await startJob(await inputOf(captured));
  await markShown(jobId);
  return { jobId };
}

async function inputOf(captured: Exclude<Captured, { kind: 'nothing' }>): Promise<Input> {
  switch (captured.kind) {
    case 'text':
      return captured;
    case 'file':
      return { name: captured.name, bytes: Uint8Array.fromBase64(captured.base64) };
    case 'elsewhere':
      return { name: nameOf(captured.url), bytes: await download(captured.url) };
  }
}

async function scanTab(tabId: number): Promise<Field[]> {
  return z.array(fieldSchema).parse(await toPage.sendMessage('scan', undefined, tabId));
}

/** The plan is made here, so the page receives only the values that its form asks for. */
export async function fillTab(tabId: number, jobId: string): Promise<FillReport> {
  const job = await loadJob(jobId);
  if (!job) throw new Error('This resume is no longer stored. Open it again.');
  const fields = await scanTab(tabId);
  const filled = await toPage.sendMessage('fill', plan(fields, job.result.resume), tabId);
  return { filled: z.int().parse(filled), total: fields.length };
}
