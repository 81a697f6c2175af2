import pLimit from 'p-limit';
import { storage } from 'wxt/utils/storage';
import type { Document } from '../document/document';
import type { Replies } from '../ensemble/clerk';
import type { Result } from '../ensemble/election';
import { dropFiles } from './file-store';

/** One resume and its result so far. It lasts until the browser closes. */
export interface Job {
  /** A digest of the resume's content. */
  id: string;
  /** The file's name. Page text has none. */
  fileName?: string;
  document: Document;
  /** A digest of the settings that gave the result. */
  settingsId: string;
  hasGateway: boolean;
  result: Result;
  /** What the models have said, so that asking again sends only the requests that failed. */
  replies: Replies;
  /** The browser stopped the worker before the vote was over. */
  wasResumed?: boolean;
}

const KEPT_JOBS = 20;
const recent = storage.defineItem<string[]>('session:recent', { fallback: [] });
const lastShown = storage.defineItem<string>('session:lastShown');
const keyOf = (id: string) => `session:job.${id}` as const;
/** A read sees every write that was asked for before it. */
const inTurn = pLimit(1);

export const loadJob = (id: string): Promise<Job | null> => inTurn(() => storage.getItem<Job>(keyOf(id)));

export async function loadJobs(): Promise<Job[]> {
  const jobs = await Promise.all((await recent.getValue()).map(loadJob));
  return jobs.flatMap((job) => job ?? []);
}

/** Stores a job, and drops the oldest ones. */
export function saveJob(job: Job): Promise<void> {
  return inTurn(async () => {
    const ids = [...new Set([job.id, ...(await recent.getValue())])];
    await storage.removeItems(ids.slice(KEPT_JOBS).map(keyOf));
    await dropFiles(ids.slice(KEPT_JOBS));
    await storage.setItems([
      { item: recent, value: ids.slice(0, KEPT_JOBS) },
      { key: keyOf(job.id), value: job },
    ]);
  });
}

export function watchJob(id: string, onChange: (job: Job | null) => void): () => void {
  void loadJob(id).then(onChange);
  return storage.watch<Job>(keyOf(id), onChange);
}

export async function lastShownJob(): Promise<Job | null> {
  const id = await lastShown.getValue();
  return id ? loadJob(id) : null;
}

/** Makes a job the one that fills forms. Only a popup that shows it may ask, since a parse can end after its popup. */
export const markShown = (id: string): Promise<void> => lastShown.setValue(id);

const progressKeyOf = (tabId: number) => `session:progress.${tabId}` as const;

/** How far OCR has come for a tab. `null` is for when none runs. */
export const saveProgress = (tabId: number, share: number | null): Promise<void> =>
  storage.setItem(progressKeyOf(tabId), share);

export function watchProgress(tabId: number, onChange: (share: number | null) => void): () => void {
  return storage.watch<number>(progressKeyOf(tabId), onChange);
}
