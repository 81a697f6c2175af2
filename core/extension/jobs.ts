import { browser } from 'wxt/browser';
import { describeFile } from '../capture/file-name';
import type { OnProgress } from '../document/host';
import { readDocument } from '../document/read';
import { digest } from '../ensemble/clerk';
import type { Result } from '../ensemble/election';
import { parseResume } from '../ensemble/pipeline';
import { saveFile } from './file-store';
import { host } from './host';
import { type Job, loadJob, loadJobs, saveJob } from './job-store';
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

/** Starts the parse of a resume, unless it has been done. Resolves to the job's id once there is something to show. */
export async function startJob({ bytes, fileName }: Input, onProgress: OnProgress): Promise<string> {
  const id = await digest(bytes);
  const start = async (): Promise<void> => {
    const known = await loadJob(id);
    if (known && (await isCurrent(known))) return;
    const document = known?.document ?? (await keepingAwake(readDocument(bytes, host, onProgress)));
    await runJob({ id, fileName, document, replies: known?.replies });
    if (fileName) await saveFile(id, { ...describeFile(fileName, document.format, bytes), bytes });
  };
  if (!readings.has(id))
    readings.set(
      id,
      start().finally(() => readings.delete(id)),
    );
  await readings.get(id);
  return id;
}

const wasInterrupted = ({ id, result }: Job): boolean => result.waiting > 0 && !runs.has(id);

/** Carries on with the jobs that the browser cut short by stopping the worker. Their replies so far are kept. */
export async function resumeInterruptedJobs(): Promise<void> {
  for (const job of await loadJobs()) if (wasInterrupted(job)) await runJob({ ...job, wasResumed: true });
}

export function stopJob(id: string): void {
  runs.get(id)?.abort();
}

async function isCurrent(job: Job): Promise<boolean> {
  const { hasGateway, result, settingsId } = job;
  const gatewayWasDown = hasGateway && result.waiting === 0 && result.answered.length === 0;
  return !gatewayWasDown && !wasInterrupted(job) && settingsId === (await digest(JSON.stringify(await loadSettings())));
}

/** Resolves at the first result. Later ones reach the popup through the store. */
export async function runJob(
  job: Pick<Job, 'id' | 'document' | 'fileName' | 'wasResumed'> & Partial<Job>,
): Promise<void> {
  const run = new AbortController();
  stopJob(job.id);
  runs.set(job.id, run);
  const settings = await loadSettings();
  const settingsId = await digest(JSON.stringify(settings));
  const { replies = {} } = job;
  return new Promise((resolve, reject) => {
    const publish = async (result: Result): Promise<void> => {
      if (runs.get(job.id) === run)
        await saveJob({ ...job, settingsId, hasGateway: settings.gateway.url !== '', result, replies });
      resolve();
    };
    const onProgress = (result: Result): void => void publish(result).catch(reject);
    void keepingAwake(parseResume(job.document, settings, host, { onProgress, signal: run.signal, replies }))
      .then(publish)
      .catch(reject)
      .finally(() => runs.get(job.id) === run && runs.delete(job.id));
  });
}

/** The browser stops a worker that has called no extension API for 30 s, even in the middle of a request. */
async function keepingAwake<T>(work: Promise<T>): Promise<T> {
  const heartbeat = setInterval(() => void browser.runtime.getPlatformInfo(), 20_000);
  return work.finally(() => clearInterval(heartbeat));
}
