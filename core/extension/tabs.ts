import { browser } from 'wxt/browser';
import { z } from 'zod';
import { type Candidate, candidateSchema } from '../capture/candidate';
import { download, nameOf } from '../capture/download';
import { NoResumeError } from '../ensemble/pipeline';
import { type Field, fieldSchema } from '../form/field';
import { match } from '../form/match';
import { plan } from '../form/plan';
import { mayReach } from './hosts';
import { lastShownJob, loadJob, saveProgress } from './job-store';
import { type Input, startJob } from './jobs';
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
  if (view.jobId ?? view.problem ?? view.blockedUrl ?? !fields.some(isForData)) return view;

  const last = await lastShownJob();
  return { ...view, hasForm: true, jobId: last?.id, earlier: true };
}

/** A search box or a box for notes does not make a page a form. */
const isForData = ({ type, label, name }: Field): boolean =>
  type !== 'textarea' && !/search|filter|^q$/i.test(`${label} ${name}`.trim());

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
