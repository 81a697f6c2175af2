import { MOST_MISPLACED } from '../../../core/ensemble/ask/prompts';
import { type Question, SEGMENT_TOPICS, type SegmentTopic } from '../../../core/ensemble/ask/questions';
import { sourcesOf } from '../../../core/ensemble/vote/ballot';
import { parseDate } from '../../../core/resume/dates';
import { toPaper } from '../../../core/resume/export/paper';
import { type Claim, type Entry, ENTRY_FIELDS, type History, linesOf, type Resume } from '../../../core/resume/schema';
import { singleSpaced } from '../../../core/resume/text';

/** What a model should reply to a question, given the resume's values with their places. */
export function rightReply({ topic, lines }: Question, resume: Resume<Claim>): object {
  const isShown = (claim?: Claim): claim is Required<Claim> =>
    claim?.source !== undefined && lines.has(claim.source.line);
  const words = (claim?: Claim): string | null => (isShown(claim) ? singleSpaced(claim.source.text) : null);
  // The words of a date can lean on those of the other end, as in "May – July 2020".
  const date = (claim?: Claim): string | null =>
    isShown(claim) && parseDate(claim.source.text) !== claim.value ? claim.value : words(claim);
  const fieldsOf = (history: History, entry: Entry<Claim>): object =>
    Object.fromEntries(
      ENTRY_FIELDS[history].map((field) => [
        field,
        (field === 'start' || field === 'end' ? date : words)(entry[field]),
      ]),
    );
  const shown = (history: History): Entry<Claim>[] =>
    resume[history].filter((entry) => isShown(entry.title ?? entry.degree ?? entry.company ?? entry.institution));
  const { name, email, phone, department } = resume.basics;
  switch (topic) {
    case 'contact':
      return { name: words(name), email: words(email), phone: words(phone) };
    case 'skills':
      return { skills: resume.skills.filter(isShown).map(words) };
    case 'work':
      return {
        work: shown('work').map((job) => ({
          ...fieldsOf('work', job),
          ...rangeOf(linesIn(job.bullets.filter(isShown))),
        })),
      };
    case 'education':
      return { education: shown('education').map((course) => fieldsOf('education', course)) };
    case 'rest': {
      const misplaced = SEGMENT_TOPICS.flatMap((kind) =>
        runsOf(linesAbout(kind, resume).filter((line) => lines.has(line))).map((run) => ({ kind, ...rangeOf(run) })),
      );
      return { department: department?.value.toLowerCase(), misplaced: misplaced.slice(0, MOST_MISPLACED) };
    }
    case 'all':
      return { ...toPaper(resume), department: department?.value.toLowerCase() };
  }
}

const linesIn = (claims: (Claim | undefined)[]): number[] =>
  claims.flatMap((claim) => (claim?.source ? linesOf(claim.source) : []));

function linesAbout(topic: SegmentTopic, resume: Resume<Claim>): number[] {
  const { name, email, phone } = resume.basics;
  if (topic === 'contact') return linesIn([name, email, phone]);
  if (topic === 'skills') return linesIn(resume.skills);
  return resume[topic].flatMap((entry) => [...sourcesOf(topic, entry).flatMap(linesOf), ...linesIn(entry.bullets)]);
}

function runsOf(lines: number[]): number[][] {
  const runs: number[][] = [];
  for (const line of new Set(lines.toSorted((a, b) => a - b))) {
    if (runs.at(-1)?.at(-1) === line - 1) runs.at(-1)?.push(line);
    else runs.push([line]);
  }
  return runs;
}

function rangeOf(lines: number[]): { from: number | null; to: number | null } {
  return lines.length > 0 ? { from: Math.min(...lines) + 1, to: Math.max(...lines) + 1 } : { from: null, to: null };
}
