import { signalsOf } from '../../../core/reader/confidence';
import { hash } from '../../../core/reader/model/hash';
import { Table } from '../../../core/reader/model/table';
import { normaliseLink } from '../../../core/resume/links';
import { normalisePhone } from '../../../core/resume/phones';
import { type Claim, type Leaf, leavesOf, type Resume } from '../../../core/resume/schema';
import { foldSkill } from '../../../core/resume/skills';
import { squash } from '../../../core/resume/text';
import { fitLogistic } from '../logistic-regression';
import { toStored } from './weights';

export interface Outcome {
  field: string;
  confidence: number;
  signals: number[];
  isRight: boolean;
}

const NORMALISERS: Partial<Record<string, (value: string) => string>> = {
  phone: normalisePhone,
  skills: foldSkill,
  linkedin: normaliseLink,
  github: normaliseLink,
  website: normaliseLink,
};
/** The generator's labels say nothing about the first two, and the department has its own data. */
const UNJUDGED = new Set(['summary', 'bullets', 'department']);

/** Whether each value that was read is one that the resume states, and how many values it states. */
export function judge(read: Resume<Claim>, truth: Resume<Claim>): { outcomes: Outcome[]; stated: number } {
  const isJudged = ({ field }: Leaf<Claim>): boolean => !UNJUDGED.has(field);
  const keyOf = ({ path, field, leaf }: Leaf<Claim>): string =>
    `${path[0]} ${field} ${squash(NORMALISERS[field]?.(leaf.value) ?? leaf.value)}`;
  const stated = leavesOf(truth).filter(isJudged).map(keyOf);
  const outcomes = signalsOf(read)
    .filter(isJudged)
    .map((each) => ({
      field: each.field,
      confidence: each.leaf.confidence ?? 0,
      signals: each.signals,
      isRight: stated.includes(keyOf(each)),
    }));
  return { outcomes, stated: stated.length };
}

/** For each field, a logistic regression of being right on the signals. */
export function fitCalibration(outcomes: Outcome[]): ArrayBuffer {
  const rows = [...new Set(outcomes.map(({ field }) => field))].map((field): [number, number[]] => {
    const own = outcomes.filter((outcome) => outcome.field === field);
    return [hash(field), fitLogistic(own, [2, 0, 0]).map(toStored)];
  });
  return Table.encode(new Map(rows), 3);
}
