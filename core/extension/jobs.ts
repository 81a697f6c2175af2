import { storage } from 'wxt/utils/storage';
import { describeFile } from '../capture/file-name';
import { readDocument } from '../document/read';
import { digest } from '../ensemble/clerk';
import { loadModel } from '../reader/model/model';
import { showBadge } from './badge';
import { dropFile, saveFile } from './file-store';
import { host } from './host';
import type { Job } from './job';
import { loadJob, progressKeyOf, recentJobs } from './job-store';
import { keepingAwake } from './keep-awake';
import { findJob } from './profiles';
import { loadSettings } from './settings-store';
import { abandonVotes, runVote, settingsIdOf, wasInterrupted } from './votes';

export interface Input {
  bytes: Uint8Array<ArrayBuffer>;
  /** Page text has none. */
  fileName?: string;
}

/** Files that are being read, so that a second click does not start a scan over. */
const readings = new Map<string, Promise<void>>();

/** Ends when the user deletes everything. */
let era = new AbortController();

/**
 * Starts the parse of a resume, unless it has been done. Resolves to the job's id once there is something to show.
 * A scan's progress is stored under `ticket`.
 */
export async function startJob(input: Input, ticket: string): Promise<string> {
  const { signal } = era;
  const id = await digest(input.bytes);
  const reading = readings.get(id) ?? parse(id, input, ticket, signal).finally(() => readings.delete(id));
  readings.set(id, reading);
  await reading;
  return id;
}

async function parse(id: string, { bytes, fileName }: Input, ticket: string, signal: AbortSignal): Promise<void> {
  const known = await findJob(id);
  if (known && (await isCurrent(known))) return;
  const document = known?.document ?? (await readWithProgress(bytes, ticket));
  try {
    signal.throwIfAborted();
    // The file comes first, so that a worker that is stopped leaves no job without one.
    if (fileName && !known?.fileName) await saveFile(id, { ...describeFile(fileName, document.format, bytes), bytes });
    signal.throwIfAborted();
    await runVote({ id, fileName: known?.fileName ?? fileName, document, replies: known?.replies });
    signal.throwIfAborted();
  } catch (error) {
    if (!known) await dropFile(id);
    throw error;
  }
}

/** Starts to load what a PDF's parse needs, while the page is still being searched. */
export function warmUp(): void {
  void Promise.allSettled([
    loadModel(host),
    loadSettings(),
    import('../document/pdf/engine').then(({ startEngine }) => startEngine(host)),
  ]);
}

function readWithProgress(bytes: Uint8Array, ticket: string): Promise<Job['document']> {
  const reading = readDocument(bytes, host, (share) => {
    void storage.setItem(progressKeyOf(ticket), share);
    showBadge(ticket, `${Math.min(99, Math.round(100 * share))}%`);
  });
  return keepingAwake(reading).finally(() => {
    void storage.removeItem(progressKeyOf(ticket));
    showBadge(ticket);
  });
}

/** Carries on with the jobs that the browser cut short by stopping the worker. Their replies so far are kept. */
export async function resumeInterruptedJobs(): Promise<void> {
  for (const { id, waiting } of await recentJobs.getValue()) {
    const job = waiting > 0 ? await loadJob(id) : null;
    // One that fails must not keep the others waiting.
    if (job && wasInterrupted(job)) await runVote({ ...job, wasResumed: true }).catch(() => {});
  }
}

export function abandonJobs(): void {
  era.abort(new Error('This resume was deleted while it was being read.'));
  era = new AbortController();
  readings.clear();
  abandonVotes();
}

/** A profile has been checked by its owner, so it is not sent to the models again. */
async function isCurrent(job: Job): Promise<boolean> {
  const { hasGateway, result, settingsId, profile } = job;
  if (profile !== undefined) return true;
  const gatewayWasDown = hasGateway && result.waiting === 0 && result.answered.length === 0;
  return !gatewayWasDown && !wasInterrupted(job) && settingsId === (await settingsIdOf(await loadSettings()));
}
