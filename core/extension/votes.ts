import { digest } from '../ensemble/clerk';
import type { Result } from '../ensemble/election';
import { parseResume } from '../ensemble/pipeline';
import type { Settings } from '../ensemble/settings';
import { NO_CORRECTIONS } from '../resume/corrections/corrections';
import { showBadge } from './badge';
import { host } from './host';
import type { Job } from './job';
import { updateJob } from './job-store';
import { keepingAwake } from './keep-awake';
import { changeJob } from './profiles';
import { loadSettings } from './settings-store';

/** The run that owns each unfinished job. */
const runs = new Map<string, AbortController>();

/** A stored job that waits and has no run lost its worker. */
export const wasInterrupted = ({ id, result }: Job): boolean => result.waiting > 0 && !runs.has(id);

export const settingsIdOf = (settings: Settings): Promise<string> => digest(JSON.stringify(settings));

/** Resolves at the first result. Later ones reach the pages through the store. */
export async function runVote({
  id,
  document,
  fileName,
  wasResumed,
  replies = {},
}: Pick<Job, 'id' | 'document'> & Partial<Job>): Promise<void> {
  const run = new AbortController();
  stopVote(id);
  runs.set(id, run);
  const settings = await loadSettings();
  const settingsId = await settingsIdOf(settings);
  const vote = { id, document, fileName, wasResumed, replies, settingsId, hasGateway: settings.gateway.url !== '' };
  const isOurs = (): boolean => runs.get(id) === run;
  let wasStored = false;

  async function publish(result: Result): Promise<void> {
    if (!isOurs()) return;
    showBadge(id, result.waiting > 0 ? String(result.waiting) : undefined);
    const job = await updateJob(id, (stored) => {
      if (!isOurs() || (wasStored && !stored)) return null;
      wasStored = true;
      return { corrections: NO_CORRECTIONS, ...stored, ...vote, result };
    });
    // It was dropped to make room, so nobody will see the rest of its vote.
    if (!job) end();
    else if (result.waiting === 0 && job.profile !== undefined) await changeJob(id, (voted) => voted);
  }

  function end(): void {
    if (isOurs()) abandonVote(id);
  }

  return new Promise((resolve, reject) => {
    function fail(error: Error): void {
      if (isOurs()) void updateJob(id, (stored) => (stored?.result.waiting ? brokenOff(stored, error) : null));
      end();
      reject(error);
    }
    const onProgress = (result: Result): void => void publish(result).then(resolve, fail);
    keepingAwake(parseResume(document, settings, host, { onProgress, signal: run.signal, replies }))
      .then(publish)
      .then(resolve)
      .then(end, fail);
  });
}

/** Otherwise the job would wait for ever. Its replies go, since the fault may be that they do not fit. */
function brokenOff(job: Job, { message }: Error): Job {
  const problems = [...job.result.problems, `The vote broke off. ${message}`];
  return { ...job, replies: {}, result: { ...job.result, waiting: 0, isPartial: true, problems } };
}

/** Ends a vote with the replies so far. */
export function stopVote(id: string): void {
  runs.get(id)?.abort();
}

/** Stops a vote so that it stores nothing more. */
export function abandonVote(id: string): void {
  stopVote(id);
  runs.delete(id);
  showBadge(id);
}

export function abandonVotes(): void {
  for (const id of runs.keys()) abandonVote(id);
}
