import { browser } from 'wxt/browser';
import { z } from 'zod';
import { type Candidate, candidateSchema } from '../capture/candidate';
import { download, nameOf } from '../capture/download';
import { NoResumeError } from '../ensemble/pipeline';
import { hasForm } from './filling/worker';
import { mayReach } from './hosts';
import { lastShownJob, saveProgress } from './job-store';
import { type Input, startJob } from './jobs';
import { type TabView, toPage } from './messages';

/** The one click: parses the tab's resume, or offers the last one for the tab's form. */
export async function openTab(tabId: number): Promise<TabView> {
  try {
    await browser.scripting.executeScript({ target: { tabId }, files: ['/page.js'] });
  } catch {
    return { earlier: false, hasForm: false, problem: 'The browser does not let extensions read this page.' };
  }
  const [isForm, resume] = await Promise.all([
    hasForm(tabId),
    parseTab(tabId).catch((error: Error): Partial<TabView> => ({ problem: error.message })),
  ]);
  const view = { earlier: false, hasForm: isForm, ...resume };
  // Where the tab's own resume could not be read, the last one could pass for it.
  if (view.jobId ?? view.problem ?? view.blockedUrl ?? !isForm) return view;

  const last = await lastShownJob();
  return { ...view, hasForm: true, jobId: last?.id, earlier: true };
}

/** The first candidate that is a resume. A form's privacy notice is a PDF too. */
async function parseTab(tabId: number): Promise<Partial<TabView>> {
  const candidates = z.array(candidateSchema).parse(await toPage.sendMessage('findCandidates', undefined, tabId));
  for (const candidate of candidates) {
    const input = await fetchCandidate(candidate, tabId);
    if ('blockedUrl' in input) return input;
    try {
      return { jobId: await startJob(input, (share) => void saveProgress(tabId, share)) };
    } catch (error) {
      if (!(error instanceof NoResumeError)) throw error;
    } finally {
      void saveProgress(tabId, null);
    }
  }
  return {};
}

/** The page fetches what it may, with its own cookies. Any other host needs the user's permission. */
async function fetchCandidate(candidate: Candidate, tabId: number): Promise<Input | { blockedUrl: string }> {
  // The byte-order mark leaves no doubt about the encoding.
  if (candidate.kind === 'text') return { bytes: new TextEncoder().encode(`\uFEFF${candidate.text}`) };
  const { url } = candidate;
  const base64 = z
    .string()
    .nullable()
    .parse(await toPage.sendMessage('fetchFile', url, tabId));
  if (base64 !== null) return { bytes: Uint8Array.fromBase64(base64), fileName: nameOf(url) };
  return (await mayReach(url)) ? { bytes: await download(url), fileName: nameOf(url) } : { blockedUrl: url };
}
