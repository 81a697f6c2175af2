import { defineExtensionMessaging } from '@webext-core/messaging';
import type { Candidate, SentFile } from '../capture/candidate';
import type { OcrLanguage } from '../document/host';
import type { Word } from '../document/layout/page';
import type { Match } from '../resume/match/match';
import { defineChannel, PAGE_GONE, WORKER_STOPPED } from './channel';
import type { Correction, Typing } from './correcting';
import type { ProfileLabel } from './profile-format';

/** Chosen in place of one of a tab's files, this asks for the job match of the resume last shown. */
export const MATCH = 'match';

/** What the popup shows for a tab. */
export interface TabView {
  jobId?: string;
  /** The key of what the resume was read from. */
  key?: string;
  /** The resume is the one last shown, or a profile, and does not come from this tab. */
  isEarlier?: boolean;
  /** What the page has that could be a resume, the newest first. */
  offered: Pick<Candidate, 'key' | 'label' | 'context'>[];
  /** Several of them are as likely as each other. */
  needsChoice?: boolean;
  /** The user has just taken a job description from this tab. */
  isMatch?: boolean;
  hasForm: boolean;
  /** What a form can be filled from, besides the resume that is shown. */
  profiles?: ProfileLabel[];
  problem?: string;
  /** The resume is on a host that the user has not allowed yet. */
  blockedUrl?: string;
}

/** From the extension's pages to the worker. Each may be sent twice, if the worker is stopped before it answers. */
export interface ToWorker {
  open(request: { tabId: number; chosen?: string }): TabView;
  /** A file that the user dropped, picked or pasted, or pasted text, which has no name. Gives the job's id. */
  parseGiven(request: { ticket: string; file: SentFile }): string;
  /** Makes a job, or a profile, the one that fills forms. */
  markShown(jobId: string): void;
  askAgain(jobId: string): void;
  stop(jobId: string): void;
  /** Does nothing but start a worker that was stopped, which then resumes its jobs. */
  wake(): void;
  ocrProgress(progress: { id: string; share: number }): void;
  correct(correction: Correction): void;
  correctByTyping(typing: Typing): string;
  /** Takes a tab's text as the job description. */
  takeVacancy(tabId: number): void;
  match(request: { jobId: string; description: string }): Match;
  listProfiles(): ProfileLabel[];
  saveProfile(request: { jobId: string; label: string }): void;
  deleteResume(jobId: string): void;
  deleteEverything(): void;
}

export const toWorker = defineChannel<ToWorker>({ cause: `${WORKER_STOPPED} Try again.`, tries: 2 });

/** From the worker to the script in the page. */
export const toPage = defineChannel<{
  findCandidates(): Candidate[];
  fetchFile(candidate: Candidate): SentFile | null;
}>({ cause: `${PAGE_GONE} Click the toolbar button again.` });

/** From the worker to the offscreen page, which can start the thread that OCR needs. */
export const toOffscreen = defineExtensionMessaging<{
  recognise(job: { id: string; base64: string; language: OcrLanguage }): Word[];
}>();
