import type { ComponentChildren, JSX } from 'preact';
import type { Job } from '@/core/extension/job';
import { DeskContext, useNewDesk } from './desk';

interface DeskProps {
  job: Job;
  isBlind: boolean;
  children: ComponentChildren;
}

export function DeskProvider({ job, isBlind, children }: DeskProps): JSX.Element {
  return <DeskContext.Provider value={useNewDesk(job, isBlind)}>{children}</DeskContext.Provider>;
}
