import pLimit from 'p-limit';
import { browser } from 'wxt/browser';
import { storage } from 'wxt/utils/storage';
import { DocumentError } from '../document/document';
import { dropFile } from './file-store';
import { type Job, type JobSummary, summaryOf } from './job';

const KEPT_JOBS = 50;
/** Session storage holds 10 MB. The rest is for fill reports, file keys and the job description. */
const KEPT_BYTES = 9 * 2 ** 20;
/** Stored, a job takes about four times its JSON. One above this would push out most of the others. */
const LONGEST_JSON = 1_500_000;

/** From the one last used to the one that is dropped next. */
export const recentJobs = storage.defineItem<JobSummary[]>('session:recent', { fallback: [] });
/** How many resumes were dropped to make room, since the user last dismissed that news. */
export const droppedJobs = storage.defineItem<number>('session:dropped', { fallback: 0 });
/** The job that fills forms. Only a page that shows it may set it, since a parse can end after its popup. */
export const lastShown = storage.defineItem<string>('session:lastShown');

export const jobKeyOf = (id: string) => `session:job.${id}` as const;

/** How far OCR has come for whoever asked under this ticket, while it runs. */
export const progressKeyOf = (ticket: string) => `session:progress.${ticket}` as const;

/** A read sees every write that was asked for before it. */
const inTurn = pLimit(1);

const read = (id: string): Promise<Job | null> => storage.getItem<Job>(jobKeyOf(id));

export const loadJob = (id: string): Promise<Job | null> => inTurn(() => read(id));

/** Votes and corrections arrive in any order, so each changes the stored job. Nothing is stored if `change` gives `null`. */
export function updateJob(
  id: string,
  change: (stored: Job | null) => Promise<Job | null> | Job | null,
): Promise<Job | null> {
  return inTurn(async () => {
    const job = await change(await read(id));
    if (job) await store(job);
    return job;
  });
}

/** Makes a job the one that fills forms, and the last to be dropped. */
export function markShown(id: string): Promise<void> {
  return inTurn(async () => {
    const recent = await recentJobs.getValue();
    const shownFirst = recent.toSorted((a, b) => Number(b.id === id) - Number(a.id === id));
    await Promise.all([lastShown.setValue(id), recentJobs.setValue(shownFirst)]);
  });
}

export const dropJob = (id: string): Promise<void> => inTurn(() => drop(id));

/** Empties session storage, once the writes under way have ended. */
export const clearSession = (): Promise<void> => inTurn(() => browser.storage.session.clear());

async function store(job: Job): Promise<void> {
  if (JSON.stringify(job).length > LONGEST_JSON)
    throw new DocumentError('This file is too long to keep. Save the pages of the resume alone, and try again.');
  const known = await recentJobs.getValue();
  const others = known.filter(({ id }) => id !== job.id);
  const summary = summaryOf(job, known.find(({ id }) => id === job.id)?.addedAt ?? Date.now());
  for (;;) {
    try {
      await browser.storage.session.set({ recent: [summary, ...others], [`job.${job.id}`]: job });
      break;
    } catch (error) {
      if (!/quota/i.test((error as Error).message)) throw error;
      if (others.length === 0)
        throw new Error('The browser has no room left for this resume. Restart it to make some.', { cause: error });
      await dropOldest(others);
    }
  }
  const isFull = async (): Promise<boolean> =>
    others.length >= KEPT_JOBS || (await browser.storage.session.getBytesInUse()) > KEPT_BYTES;
  while (others.length > 0 && (await isFull())) await dropOldest(others);
}

/** A profile is on disk too, so dropping it here loses nothing. */
async function dropOldest(summaries: JobSummary[]): Promise<void> {
  const oldest = summaries.pop();
  if (!oldest) return;
  await drop(oldest.id);
  if (oldest.profile === undefined) await droppedJobs.setValue((await droppedJobs.getValue()) + 1);
}

async function drop(id: string): Promise<void> {
  await Promise.all([storage.removeItem(jobKeyOf(id)), dropFile(id)]);
  await recentJobs.setValue((await recentJobs.getValue()).filter((summary) => summary.id !== id));
}
