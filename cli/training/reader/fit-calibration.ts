import { logistic, logOdds } from '../../../core/reader/confidence';
import { hash } from '../../../core/reader/model/hash';
import { Table, WEIGHT_STEP } from '../../../core/reader/model/table';
import { normaliseLink } from '../../../core/resume/links';
import { normalisePhone } from '../../../core/resume/phones';
import { type Claim, leavesOf, type Resume } from '../../../core/resume/schema';
import { foldSkill } from '../../../core/resume/skills';
import { squash } from '../../../core/resume/text';

export interface Outcome {
  field: string;
  confidence: number;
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
  const judged = (resume: Resume<Claim>) => leavesOf(resume).filter(({ field }) => !UNJUDGED.has(field));
  const keyOf = ({ path, field, leaf }: ReturnType<typeof judged>[number]): string =>
    `${path[0]} ${field} ${squash(NORMALISERS[field]?.(leaf.value) ?? leaf.value)}`;
  const stated = judged(truth).map(keyOf);
  const outcomes = judged(read).map((each) => ({
    field: each.field,
    confidence: each.leaf.confidence ?? 0,
    isRight: stated.includes(keyOf(each)),
  }));
  return { outcomes, stated: stated.length };
}

/** Platt scaling: a logistic regression of being right on the model's log-odds, for each field. */
export function fitCalibration(outcomes: Outcome[]): ArrayBuffer {
  const rows = [...new Set(outcomes.map(({ field }) => field))].map((field): [number, number[]] => {
    const own = outcomes
      .filter((outcome) => outcome.field === field)
      .map(({ confidence, isRight }) => ({ odds: logOdds(confidence), isRight }));
    let [slope, offset] = [1, 0];
    for (let step = 0; step < 2000; step++) {
      let [bySlope, byOffset] = [0, 0];
      for (const { odds, isRight } of own) {
        const error = logistic(slope * odds + offset) - Number(isRight);
        bySlope += error * odds;
        byOffset += error;
      }
      slope -= (0.2 * bySlope) / own.length;
      offset -= (2 * byOffset) / own.length;
    }
    return [
      hash(field),
      [slope, offset].map((value) => Math.max(-127, Math.min(127, Math.round(value / WEIGHT_STEP)))),
    ];
  });
  return Table.encode(new Map(rows), 2);
}
