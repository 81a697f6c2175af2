import { browser } from 'wxt/browser';
import { storage } from 'wxt/utils/storage';
import { describeFile } from '../capture/file-name';
import { readDocument } from '../document/read';
import { digest } from '../ensemble/clerk';
import type { Result } from '../ensemble/election';
import { parseResume } from '../ensemble/pipeline';
import { loadModel } from '../reader/model/model';
import { NO_CORRECTIONS } from '../resume/corrections/corrections';
import { showBadge } from './badge';
import { saveFile } from './file-store';
import { host } from './host';
import type { Job } from './job';
import { loadJob, progressKeyOf, recentJobs, updateJob } from './job-store';
import { findJob, syncProfile } from './profiles';
import { loadSettings } from './settings-store';

export interface Input {
  bytes: Uint8Array<ArrayBuffer>;
  /** Page text has none. */
  fileName?: string;
}

/** The run that owns each unfinished job. A stored job that waits and is not here lost its worker. */
const runs = new Map<string, AbortController>();

/** Files that are being read, so that a second click does not start a scan over. */
const readings = new Map<string, Promise<void>>();

/** Ends when the user deletes everything. */
let era = new AbortController();

/**
 * Starts the parse of a resume, unless it has been done. Resolves to the job's id once there is something to show.
 * A scan's progress is stored under `ticket`.
 */
export async function startJob({ bytes, fileName }: Input, ticket: string): Promise<string> {
  const { signal } = era;
  const id = await digest(bytes);
  const start = async (): Promise<void> => {
    const known = await findJob(id);
    if (known && (await isCurrent(known))) return;
    const document = known?.document ?? (await readWithProgress(bytes, ticket));
    signal.throwIfAborted();
    await runJob({ id, fileName: known?.fileName ?? fileName, document, replies: known?.replies });
    signal.throwIfAborted();
    if (fileName && !known?.fileName) await saveFile(id, { ...describeFile(fileName, document.format, bytes), bytes });
  };
  if (!readings.has(id))
    readings.set(
      id,
      start().finally(() => readings.delete(id)),
    );
  await readings.get(id);
  return id;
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

const wasInterrupted = (id: string, waiting: number): boolean => waiting > 0 && !runs.has(id);

/** Carries on with the jobs that the browser cut short by stopping the worker. Their replies so far are kept. */
export async function resumeInterruptedJobs(): Promise<void> {
  for (const { id, waiting } of await recentJobs.getValue()) {
    const job = waiting > 0 ? await loadJob(id) : null;
    if (job && wasInterrupted(id, job.result.waiting)) await runJob({ ...job, wasResumed: true });
  }
}

export function stopJob(id: string): void {
  runs.get(id)?.abort();
}

/** Stops a vote so that it stores nothing more. */
export function abandonJob(id: string): void {
  stopJob(id);
  runs.delete(id);
  showBadge(id);
}

export function abandonJobs(): void {
  era.abort(new Error('This resume was deleted while it was being read.'));
  era = new AbortController();
  for (const id of runs.keys()) abandonJob(id);
}

/** A profile has been checked by its owner, so it is not sent to the models again. */
async function isCurrent({ id, hasGateway, result, settingsId, profile }: Job): Promise<boolean> {
  if (profile !== undefined) return true;
  const gatewayWasDown = hasGateway && result.waiting === 0 && result.answered.length === 0;
  if (gatewayWasDown || wasInterrupted(id, result.waiting)) return false;
  return settingsId === (await digest(JSON.stringify(await loadSettings())));
}

/** Resolves at the first result. Later ones reach the pages through the store. */
export async function runJob({
  id,
  document,
  fileName,
  wasResumed,
  replies = {},
}: Pick<Job, 'id' | 'document'> & Partial<Job>): Promise<void> {
  const run = new AbortController();
  stopJob(id);
  runs.set(id, run);
  const settings = await loadSettings();
  const settingsId = await digest(JSON.stringify(settings));
  const vote = { id, document, fileName, wasResumed, replies, settingsId, hasGateway: settings.gateway.url !== '' };
  let wasStored = false;

  async function publish(result: Result): Promise<void> {
    if (runs.get(id) !== run) return;
    showBadge(id, result.waiting > 0 ? String(result.waiting) : undefined);
    const job = await updateJob(id, (stored) => {
      if (wasStored && !stored) return null;
      wasStored = true;
      return { corrections: NO_CORRECTIONS, ...stored, ...vote, result };
    });
    // It was dropped to make room, so nobody will see the rest of its vote.
    if (!job) abandonJob(id);
    else if (result.waiting === 0) await syncProfile(job);
  }

  return new Promise((resolve, reject) => {
    const onProgress = (result: Result): void => void publish(result).then(resolve, reject);
    void keepingAwake(parseResume(document, settings, host, { onProgress, signal: run.signal, replies }))
      .then(publish)
      .then(resolve, reject)
      .finally(() => runs.get(id) === run && abandonJob(id));
  });
}

/** The browser stops a worker that has called no extension API for 30 s, even in the middle of a request. */
async function keepingAwake<T>(work: Promise<T>): Promise<T> {
  const heartbeat = setInterval(() => void browser.runtime.getPlatformInfo(), 20_000);
  return work.finally(() => clearInterval(heartbeat));
}
