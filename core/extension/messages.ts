import { defineExtensionMessaging } from '@webext-core/messaging';
import type { Candidate, SentFile } from '../capture/candidate';
import type { OcrLanguage } from '../document/host';
import type { Word } from '../document/layout/page';

/** What the popup shows for a tab. */
export interface TabView {
  jobId?: string;
  /** The key of what the resume was read from. */
  key?: string;
  /** The resume is the one last shown, and does not come from this tab. */
  isEarlier?: boolean;
  /** What the page has that could be a resume, the newest first. */
  offered: Pick<Candidate, 'key' | 'label' | 'context'>[];
  /** Several of them are as likely as each other. */
  needsChoice?: boolean;
  hasForm: boolean;
  problem?: string;
  /** The resume is on a host that the user has not allowed yet. */
  blockedUrl?: string;
}

/** From the extension's pages to the worker. */
export const toWorker = defineExtensionMessaging<{
  open(request: { tabId: number; chosen?: string }): TabView;
  parseGiven(request: { tabId: number; file: SentFile }): string;
  markShown(jobId: string): void;
  askAgain(jobId: string): void;
  stop(jobId: string): void;
  /** Does nothing but start a worker that was stopped, which then resumes its jobs. */
  wake(): void;
  ocrProgress(progress: { id: string; share: number }): void;
  deleteEverything(): void;
}>();

/** From the worker to the script in the page. */
export const toPage = defineExtensionMessaging<{
  findCandidates(): Candidate[];
  fetchFile(candidate: Candidate): SentFile | null;
}>();

/** From the worker to the offscreen page, which can start the thread that OCR needs. */
export const toOffscreen = defineExtensionMessaging<{
  recognise(job: { id: string; base64: string; language: OcrLanguage }): Word[];
}>();
