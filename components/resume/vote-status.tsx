import { Laptop, Vote } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Job } from '@/core/extension/job';
import { toWorker } from '@/core/extension/messages';
import { usePulse } from '../use-pulse';
import { useDesk } from './desk';
import { counted } from './wording';

/** Where the fields came from, and what went wrong on the way. */
export function VoteStatus(): JSX.Element {
  const { job, veil, attempt } = useDesk();
  const { problems, waiting, answered, isPartial } = job.result;
  const isVoting = waiting > 0;
  usePulse(isVoting, () => toWorker.sendMessage('wake'));
  return (
    <>
      <p class="notice status">
        {isVoting ? <span class="spinner" /> : answered.length > 0 ? <Vote size={14} /> : <Laptop size={14} />}
        <span>
          {describe(job)}
          {!job.fileName && ' Text alone cannot be checked for words that were hidden in the original file.'}
          {job.wasResumed && ' The browser interrupted the vote, which went on from where it was.'}
        </span>
        {isVoting && (
          <button class="plain" onClick={() => attempt(toWorker.sendMessage('stop', job.id))}>
            Stop
          </button>
        )}
      </p>
      {problems.length > 0 && (
        <div class="notice warning" role="alert">
          {problems.map((problem) => (
            <p key={problem}>{veil(problem)}</p>
          ))}
          {isPartial && !isVoting && (
            <button class="plain" onClick={() => attempt(toWorker.sendMessage('askAgain', job.id))}>
              Ask again
            </button>
          )}
        </div>
      )}
    </>
  );
}

function describe({ hasGateway, result: { answered, waiting } }: Job): string {
  if (!hasGateway) return 'Read on this device. No gateway is set, so no model was asked.';
  if (waiting > 0) return `The models are voting: ${counted(waiting, 'reply', 'replies')} to come.`;
  if (answered.length === 0) return 'Read on this device, because no model answered.';
  return `Voted on by ${new Intl.ListFormat('en').format(answered)}.`;
}
