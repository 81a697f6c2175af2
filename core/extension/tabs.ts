import { browser } from 'wxt/browser';
import { storage } from 'wxt/utils/storage';
import { z } from 'zod';
import { type Candidate, candidateSchema, type SentFile } from '../capture/candidate';
import { rank } from '../capture/choose';
import { NoResumeError } from '../ensemble/pipeline';
import { fetchCandidate } from './fetching';
import { hasForm } from './filling/worker';
import { lastShownJob, saveProgress } from './job-store';
import { type Input, startJob } from './jobs';
import { type TabView, toPage } from './messages';

type Found = Omit<TabView, 'hasForm' | 'offered'>;

const EARLIER = 'earlier';

/** What the user chose on a page. It outlasts the popup, which a permission prompt closes. */
const choiceKeyOf = (tabId: number) => `session:choice.${tabId}` as const;

/** The one click: parses the tab's resume, or offers the last one for the tab's form. */
export async function openTab(tabId: number, chosen?: string): Promise<TabView> {
  try {
    await browser.scripting.executeScript({ target: { tabId }, files: ['/page.js'] });
  } catch {
    return {
      hasForm: false,
      offered: [],
      problem: 'The browser does not let extensions read this page. Drop the file here, or choose it.',
    };
  }
  const [isForm, candidates] = await Promise.all([
    hasForm(tabId),
    toPage.sendMessage('findCandidates', undefined, { tabId, frameId: 0 }),
  ]);
  const { tiers, offered } = rank(z.array(candidateSchema).parse(candidates), isForm);
  const choice = await recallChoice(tabId, offered, chosen);
  const toRead = chosen === EARLIER ? [] : choice ? [[choice]] : tiers;
  const found = await parseFirst(tabId, toRead, choice !== undefined).catch((error: Error): Found => ({
    problem: error.message,
  }));
  const view = {
    ...found,
    hasForm: isForm,
    offered: offered.map(({ key, label, context }) => ({ key, label, context })),
  };
  const last = isForm && !found.jobId ? await lastShownJob() : null;
  if (!last) return view;
  if (Object.keys(found).length === 0) return { ...view, jobId: last.id, key: EARLIER, isEarlier: true };

  // The tab may have a resume of its own, and the last one could pass for it. So it is only offered.
  const label = last.result.resume.basics.name?.value ?? 'Unnamed candidate';
  return {
    ...view,
    offered: [...view.offered, { key: EARLIER, label, context: 'The resume last shown, from another page' }],
  };
}

/** A choice holds only while the page offers the very same things, so it never carries over to the next candidate. */
async function recallChoice(tabId: number, offered: Candidate[], chosen?: string): Promise<Candidate | undefined> {
  const among = offered.map(({ key, context }) => key + context).join();
  if (chosen) await storage.setItem(choiceKeyOf(tabId), { among, key: chosen });
  const saved = await storage.getItem<{ among: string; key: string }>(choiceKeyOf(tabId));
  return saved?.among === among ? offered.find(({ key }) => key === saved.key) : undefined;
}

/** Goes down the tiers until one is a resume, or needs the user. A form's privacy notice is a PDF too. */
async function parseFirst(tabId: number, tiers: Candidate[][], isChosen: boolean): Promise<Found> {
  for (const [candidate, rival] of tiers) {
    if (!candidate || rival) return { needsChoice: true };
    const input = await fetchCandidate(candidate, tabId);
    if ('blockedUrl' in input) return input;
    try {
      return { jobId: await parseInput(tabId, input), key: candidate.key };
    } catch (error) {
      if (!(error instanceof NoResumeError) || isChosen || candidate.route === 'tab') throw error;
    }
  }
  return {};
}

/** A file that the user dropped, picked or pasted, or pasted text, which has no name. */
export function parseGiven(tabId: number, { name, base64 }: SentFile): Promise<string> {
  return parseInput(tabId, { bytes: Uint8Array.fromBase64(base64), fileName: name || undefined });
}

function parseInput(tabId: number, input: Input): Promise<string> {
  return startJob(input, (share) => void saveProgress(tabId, share)).finally(() => void saveProgress(tabId, null));
}

export const forgetTab = (tabId: number): Promise<void> => storage.removeItem(choiceKeyOf(tabId));

/** A permission prompt closes the popup. Opening it again carries on, since the tab is still granted. */
export async function reopenPopup(): Promise<void> {
  const [tab] = await browser.tabs.query({ active: true, lastFocusedWindow: true });
  // This fails if the popup stayed open, and then it carries on by itself.
  if (/^https?:/.test(tab?.url ?? '')) await browser.action.openPopup().catch(() => {});
}
