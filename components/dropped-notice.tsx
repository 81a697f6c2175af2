import type { JSX } from 'preact';
import { droppedJobs } from '@/core/extension/job-store';
import { useStored } from './use-stored';

export function DroppedNotice(): JSX.Element | null {
  const count = useStored<number>(droppedJobs.key);
  if (!count) return null;
  return (
    <p class="notice warning dropped">
      To make room,{' '}
      {count === 1 ? 'the oldest resume was dropped, with its' : `the ${count} oldest resumes were dropped, with their`}{' '}
      corrections. Export what you want to keep.{' '}
      <button class="plain" onClick={() => droppedJobs.removeValue()}>
        Dismiss
      </button>
    </p>
  );
}
