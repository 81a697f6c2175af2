import type { EntryReply, Reply } from '../../core/ensemble/ground/replies';
import type { VotedField } from '../../core/ensemble/settings';
import { type Consensus, type Entry, HISTORIES, type History, type Verdict } from '../../core/resume/schema';
import { foldSkill } from '../../core/resume/skills';
import { squash } from '../../core/resume/text';
import { levenshtein } from './overlap';

/** One value that the labels have, or the result, or both. */
export interface Outcome {
  field: VotedField;
  /** Such as `title`, within an entry. */
  part?: string;
  wanted?: string;
  found?: Verdict;
  isExact: boolean;
  /** It is exact, or a name that differs by a slip of the pen. */
  isRight: boolean;
}

const NEARLY = 0.9;
const EXACT_ONLY = new Set(['email', 'phone', 'department', 'start', 'end']);

/** What is left of a value when its case, punctuation and spelling do not matter. */
export function normalised(kind: string, value: string): string {
  // A label may leave out the country's code and the trunk zero.
  if (kind === 'phone') return value.replace(/\D/g, '').slice(-8);
  if (kind === 'email') return value.toLowerCase();
  return squash(
    kind === 'skills' ? foldSkill(value) : kind === 'degree' ? value.replace(/ (?:in|en|of|de) /gi, '') : value,
  );
}

/** `undefined` is a value that is not labelled. */
function judge(field: VotedField, wanted: string | null | undefined, found?: Verdict, part?: string): Outcome[] {
  if (wanted === undefined || (!wanted && !found)) return [];
  const kind = part ?? field;
  const likeness = wanted && found ? levenshtein(normalised(kind, wanted), normalised(kind, found.value)) : 0;
  const isRight = likeness >= (EXACT_ONLY.has(kind) ? 1 : NEARLY);
  return [{ field, part, wanted: wanted ?? undefined, found, isExact: likeness === 1, isRight }];
}

const PARTS = {
  work: ['title', 'company', 'start', 'end'],
  education: ['degree', 'institution', 'start', 'end'],
} as const;

function judgeEntry(history: History, wanted?: EntryReply, found?: Entry<Verdict>): Outcome[] {
  return PARTS[history].flatMap((part) => {
    const label = wanted ? wanted[part] : null;
    if (part !== 'degree' || label === undefined) return judge(history, label, found?.[part], part);
    // Where a degree ends and its subject starts is a matter of taste, so they are one value.
    const joined = (...words: (string | null | undefined)[]): string => words.filter(Boolean).join(' ');
    const verdict = found?.degree ?? found?.subject;
    const value = joined(found?.degree?.value, found?.subject?.value);
    return judge(history, joined(label, wanted?.subject), verdict && { ...verdict, value }, part);
  });
}

/** Pairs items one to one, those with most in common first. What is left over is judged against nothing. */
function judgeList<A, B>(wanted: A[], found: B[], judgePair: (a?: A, b?: B) => Outcome[]): Outcome[] {
  const merit = (outcomes: Outcome[]): number =>
    outcomes.reduce((sum, each) => sum + +each.isRight + +each.isExact / 10, 0);
  const pairs = wanted
    .flatMap((a, i) => found.map((b, j) => ({ i, j, outcomes: judgePair(a, b) })))
    .filter(({ outcomes }) => merit(outcomes) > 0)
    .toSorted((a, b) => merit(b.outcomes) - merit(a.outcomes));
  const [missed, added] = [new Set(wanted.keys()), new Set(found.keys())];
  return [
    ...pairs.flatMap(({ i, j, outcomes }) => (missed.has(i) && added.delete(j) && missed.delete(i) ? outcomes : [])),
    ...[...missed].flatMap((i) => judgePair(wanted[i])),
    ...[...added].flatMap((j) => judgePair(undefined, found[j])),
  ];
}

/** "HTML/CSS" is right whole, and right as all of its parts. */
function skillsWanted(labels: string[], found: Verdict[]): string[] {
  const keys = new Set(found.map(({ value }) => normalised('skills', value)));
  const isFound = (skill: string): boolean => keys.has(normalised('skills', skill));
  return labels.flatMap((skill) => {
    const parts = skill.split(/[/,()]| (?:&|\+|and) /).filter((part) => part.trim());
    return !isFound(skill) && parts.every(isFound) ? parts : skill;
  });
}

export function compare(labels: Reply, resume: Consensus): Outcome[] {
  const skills = labels.skills?.flatMap((skill) => skill ?? []);
  return [
    ...(['name', 'email', 'phone', 'department'] as const).flatMap((field) =>
      judge(field, labels[field], resume.basics[field]),
    ),
    ...(skills
      ? judgeList(skillsWanted(skills, resume.skills), resume.skills, (a, b) => judge('skills', a ?? null, b))
      : []),
    ...HISTORIES.flatMap((history) =>
      labels[history] ? judgeList(labels[history], resume[history], (a, b) => judgeEntry(history, a, b)) : [],
    ),
  ];
}
