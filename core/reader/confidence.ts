import { type Claim, leavesOf, type Resume } from '../resume/schema';
import { hash } from './model/hash';
import { type Table, WEIGHT_STEP } from './model/table';

/** Past this, a model's certainty says nothing more about a resume unlike those that it was trained on. */
const SUREST = 1e-4;

export function logOdds(chance: number): number {
  const bounded = Math.min(1 - SUREST, Math.max(SUREST, chance));
  return Math.log(bounded / (1 - bounded));
}

export const logistic = (odds: number): number => 1 / (1 + Math.exp(-odds));

/** Replaces the models' own figures with how often such values are right. A field's row is a slope and an offset. */
export function calibrate(resume: Resume<Claim>, calibration: Table): void {
  for (const { field, leaf } of leavesOf(resume)) {
    const at = calibration.find(hash(field));
    if (at < 0 || leaf.confidence === undefined) continue;
    const [slope = 0, offset = 0] = calibration.cells.subarray(at, at + 2);
    leaf.confidence = Math.min(0.99, logistic(WEIGHT_STEP * (slope * logOdds(leaf.confidence) + offset)));
  }
}
