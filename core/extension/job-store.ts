import pLimit from 'p-limit';
import { storage } from 'wxt/utils/storage';
import type { Document } from '../document/document';
import type { Result } from '../ensemble/election';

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
}

const KEPT_JOBS = 20;
const recent = storage.defineItem<string[]>('session:recent', { fallback: [] });
const keyOf = (id: string) => `session:job.${id}` as const;
/** A read sees every write that was asked for before it. */
const inTurn = pLimit(1);

export const loadJob = (id: string): Promise<Job | null> => inTurn(() => storage.getItem<Job>(keyOf(id)));

export const saveJob = (job: Job): Promise<void> => inTurn(() => storage.setItem(keyOf(job.id), job));

export function watchJob(id: string, onChange: (job: Job | null) => void): () => void {
  void loadJob(id).then(onChange);
  return storage.watch<Job>(keyOf(id), onChange);
}

export async function lastShownJob(): Promise<Job | null> {
  const [id] = await recent.getValue();
  return id ? loadJob(id) : null;
}

/** Makes a job the one that fills forms, and drops the oldest ones. */
export function markShown(id: string): Promise<void> {
  return inTurn(async () => {
    const ids = [...new Set([id, ...(await recent.getValue())])];
    await storage.removeItems(ids.slice(KEPT_JOBS).map(keyOf));
    await recent.setValue(ids.slice(0, KEPT_JOBS));
  });
}
