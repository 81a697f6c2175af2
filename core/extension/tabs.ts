import { browser } from 'wxt/browser';
import { storage } from 'wxt/utils/storage';
import { z } from 'zod';
import { type Candidate, candidateSchema } from '../capture/candidate';
import { rank } from '../capture/choose';
import { NoResumeError } from '../ensemble/pipeline';
import { blindReview } from './blind-store';
import { fetchCandidate, fetchSealedTab } from './fetching';
import { hasForm } from './filling/fill-tab';
import { PROMPT_PATIENCE } from './hosts';
import { correctedResume } from './job';
import { lastShown } from './job-store';
import { startJob, warmUp } from './jobs';
import { MATCH, type TabView, toPage } from './messages';
import { findJob, listProfiles } from './profiles';

type Found = Omit<TabView, 'hasForm' | 'offered'>;

interface Pointed {
  /** There is none where it was a job description. */
  candidate?: Candidate;
  pageUrl?: string;
  until: number;
}

const EARLIER = 'earlier';

/** What the user chose on a page, and pointed at with the context menu. A permission prompt closes the popup, and not these. */
const choiceKeyOf = (tabId: number) => `session:choice.${tabId}` as const;
const pointedKeyOf = (tabId: number) => `session:pointed.${tabId}` as const;

/** Has the next popup on a page read this, whatever else the page holds, or without it show the job match. */
export const pointAt = (tabId: number, pageUrl?: string, candidate?: Candidate): Promise<void> =>
  storage.setItem<Pointed>(pointedKeyOf(tabId), { candidate, pageUrl, until: Date.now() + PROMPT_PATIENCE });

/** The one click: parses the tab's resume, or offers the last one, or a profile, for the tab's form. */
export async function openTab(tabId: number, chosen?: string): Promise<TabView> {
  warmUp();
  const [[frame], pointed] = await Promise.all([
    // On its own pages, Firefox gives no frame and no error.
    browser.scripting.executeScript({ target: { tabId }, files: ['/page.js'] }).catch(() => []),
    recallPointed(tabId),
  ]);
  if (!frame && !pointed) {
    const found = await parseSealed(tabId).catch((error: Error): Found => ({ problem: error.message }));
    return { ...found, hasForm: false, offered: [] };
  }
  const [isForm, candidates] = frame
    ? await Promise.all([hasForm(tabId), toPage.sendMessage('findCandidates', undefined, { tabId, frameId: 0 })])
    : [false, []];
  const { tiers, offered } = rank(z.array(candidateSchema).parse(candidates), isForm);
  const isMatch = chosen === MATCH || (pointed !== undefined && !pointed.candidate);
  const wantsEarlier = isMatch || chosen === EARLIER;
  const choice = (chosen ? undefined : pointed?.candidate) ?? (await recallChoice(tabId, offered, chosen));
  const toRead = wantsEarlier ? [] : choice ? [[choice]] : tiers;
  const found = await parseFirst(tabId, toRead, choice !== undefined).catch((error: Error): Found => ({
    problem: error.message,
  }));
  if (pointed && !found.blockedUrl) await storage.removeItem(pointedKeyOf(tabId));
  const view = {
    ...found,
    isMatch,
    hasForm: isForm,
    offered: offered.map(({ key, label, context }) => ({ key, label, context })),
  };
  return (isForm || wantsEarlier) && !found.jobId ? withEarlier(view, Object.keys(found).length === 0) : view;
}

async function withEarlier(own: TabView, isTabEmpty: boolean): Promise<TabView> {
  const [shownId, profiles] = await Promise.all([lastShown.getValue(), listProfiles()]);
  const view = { ...own, profiles };
  // Once a resume has been shown, a profile never takes its place unasked.
  const id = shownId ?? profiles[0]?.id;
  const last = id ? await findJob(id).catch(() => null) : null;
  if (!last) return view;
  if (isTabEmpty) return { ...view, jobId: last.id, key: EARLIER, isEarlier: true };

  // The tab may have a resume of its own, and the last one could pass for it. So it is only offered.
  const name = correctedResume(last).basics.name?.value ?? 'Unnamed candidate';
  const label = (await blindReview.getValue()) ? 'Blind review' : name;
  const offer = { key: EARLIER, label, context: 'The resume last shown, from another page' };
  return last.profile === undefined ? { ...view, offered: [...view.offered, offer] } : view;
}

async function recallPointed(tabId: number): Promise<Pointed | undefined> {
  const pointed = await storage.getItem<Pointed>(pointedKeyOf(tabId));
  const holds = pointed && pointed.until > Date.now() && pointed.pageUrl === (await browser.tabs.get(tabId)).url;
  return holds ? pointed : undefined;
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
      return { jobId: await startJob(input, String(tabId)), key: candidate.key };
    } catch (error) {
      if (!(error instanceof NoResumeError) || isChosen || candidate.route === 'tab') throw error;
    }
  }
  return {};
}

async function parseSealed(tabId: number): Promise<Found> {
  const input = await fetchSealedTab(tabId);
  return 'blockedUrl' in input ? input : { jobId: await startJob(input, String(tabId)) };
}

export const forgetTab = (tabId: number): Promise<void> =>
  storage.removeItems([choiceKeyOf(tabId), pointedKeyOf(tabId)]);

/** A permission prompt closes the popup. Opening it again carries on, since the tab is still granted. */
export async function reopenPopup(): Promise<void> {
  const [tab] = await browser.tabs.query({ active: true, lastFocusedWindow: true });
  // This fails if the popup stayed open, and then it carries on by itself.
  if (/^https?:/.test(tab?.url ?? '')) await browser.action.openPopup().catch(() => {});
}
