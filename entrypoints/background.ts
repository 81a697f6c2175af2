import { browser } from 'wxt/browser';
import { defineBackground } from 'wxt/utils/define-background';
import { z } from 'zod';
import { sentFileSchema } from '@/core/capture/candidate';
import { purgeFiles } from '@/core/extension/file-store';
import { listenForFills } from '@/core/extension/filling/worker';
import { reportOcrProgress } from '@/core/extension/host';
import { loadJob, markShown } from '@/core/extension/job-store';
import { resumeInterruptedJobs, runJob, stopJob } from '@/core/extension/jobs';
import { toWorker } from '@/core/extension/messages';
import { checked } from '@/core/extension/sender';
import { hideSettingsFromPages } from '@/core/extension/settings-store';
import { forgetTab, openTab, parseGiven, reopenPopup } from '@/core/extension/tabs';

export default defineBackground(() => {
  void hideSettingsFromPages();
  void resumeInterruptedJobs();
  void purgeFiles();

  browser.permissions.onAdded.addListener(() => void reopenPopup());
  browser.tabs.onRemoved.addListener((tabId) => void forgetTab(tabId));

  toWorker.onMessage('wake', () => {});

  toWorker.onMessage('stop', (message) => stopJob(checked(z.string(), message)));

  toWorker.onMessage('open', (message) => {
    const { tabId, chosen } = checked(z.object({ tabId: z.int(), chosen: z.string().optional() }), message);
    return openTab(tabId, chosen);
  });

  toWorker.onMessage('parseGiven', (message) => {
    const { tabId, file } = checked(z.object({ tabId: z.int(), file: sentFileSchema }), message);
    return parseGiven(tabId, file);
  });

  toWorker.onMessage('markShown', (message) => markShown(checked(z.string(), message)));

  toWorker.onMessage('ocrProgress', (message) => {
    const { id, share } = checked(z.object({ id: z.string(), share: z.number() }), message);
    reportOcrProgress(id, share);
  });

  toWorker.onMessage('askAgain', async (message) => {
    const job = await loadJob(checked(z.string(), message));
    if (job) await runJob(job);
  });

  listenForFills();
});
