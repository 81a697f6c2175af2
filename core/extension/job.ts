import type { Document } from '../document/document';
import type { Replies } from '../ensemble/clerk';
import type { Result } from '../ensemble/election';
import type { Corrections } from '../resume/corrections/corrections';
import { cellsOf, resumeOf, type Sheet, sheetOf } from '../resume/corrections/sheet';
import { isDoubtful } from '../resume/doubt';
import type { Consensus } from '../resume/schema';

/** One resume, its result so far, and what a person has made of it. */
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
  corrections: Corrections;
  /** The label under which it is saved as a profile. */
  profile?: string;
}

/** What a list shows of a job. */
export interface JobSummary extends Pick<Job, 'id' | 'fileName' | 'profile'> {
  name?: string;
  title?: string;
  doubts: number;
  waiting: number;
  addedAt: number;
}

export const sheetFor = ({ result, corrections }: Job): Sheet => sheetOf(result.resume, corrections);

export const correctedResume = (job: Job): Consensus => resumeOf(sheetFor(job));

export const textLinesOf = ({ document }: Job): string[] => document.lines.map(({ text }) => text);

export function summaryOf(job: Job, addedAt: number): JobSummary {
  const sheet = sheetFor(job);
  const { basics, work } = resumeOf(sheet);
  return {
    id: job.id,
    fileName: job.fileName,
    profile: job.profile,
    name: basics.name?.value,
    title: (work[0]?.title ?? basics.headline)?.value,
    doubts: cellsOf(sheet).filter(({ verdict }) => isDoubtful(verdict)).length,
    waiting: job.result.waiting,
    addedAt,
  };
}
