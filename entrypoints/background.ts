import { type Browser, browser } from 'wxt/browser';
import { defineBackground } from 'wxt/utils/define-background';
import { z } from 'zod';
import { reportOcrProgress } from '@/core/extension/host';
import { loadJob, markShown } from '@/core/extension/job-store';
import { resumeInterruptedJobs, runJob, stopJob } from '@/core/extension/jobs';
import { toWorker } from '@/core/extension/messages';
import { hideSettingsFromPages } from '@/core/extension/settings-store';
import { fillTab, openTab } from '@/core/extension/tabs';

/** A message's data, if it is well formed and comes from one of the extension's own pages. */
function checked<T>(
  schema: z.ZodType<T>,
  { data, sender }: { data: unknown; sender: Browser.runtime.MessageSender },
): T {
  if (!sender.url?.startsWith(browser.runtime.getURL('/'))) throw new Error('Only the extension may send this.');
  return schema.parse(data);
}

export default defineBackground(() => {
  void hideSettingsFromPages();
  void resumeInterruptedJobs();

  toWorker.onMessage('wake', () => {});

  toWorker.onMessage('stop', (message) => stopJob(checked(z.string(), message)));

  toWorker.onMessage('open', (message) => openTab(checked(z.int(), message)));

  toWorker.onMessage('markShown', (message) => markShown(checked(z.string(), message)));

  toWorker.onMessage('ocrProgress', (message) => {
    const { id, share } = checked(z.object({ id: z.string(), share: z.number() }), message);
    reportOcrProgress(id, share);
  });

  toWorker.onMessage('askAgain', async (message) => {
    const job = await loadJob(checked(z.string(), message));
    if (job) await runJob(job);
  });

  toWorker.onMessage('fillTab', (message) => {
    const { tabId, jobId } = checked(z.object({ tabId: z.int(), jobId: z.string() }), message);
    return fillTab(tabId, jobId);
  });
});
