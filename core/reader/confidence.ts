import { type Claim, type Leaf, leavesOf, type Resume } from '../resume/schema';
import { hash } from './model/hash';
import { type Table, WEIGHT_STEP } from './model/table';

/** Past this, a model's certainty says nothing more about a resume unlike those that it was trained on. */
const SUREST = 1e-4;

export function logOdds(chance: number): number {
  const bounded = Math.min(1 - SUREST, Math.max(SUREST, chance));
  return Math.log(bounded / (1 - bounded));
}

export const logistic = (odds: number): number => 1 / (1 + Math.exp(-odds));

/**
 * Each value with what its calibration goes by: its own log-odds, those of its section's values together, and a
 * constant. Doubt about a value's neighbours is a sign of a layout that the model does not know.
 */
export function signalsOf(resume: Resume<Claim>): (Leaf<Claim> & { signals: number[] })[] {
  const leaves = leavesOf(resume).filter(({ leaf }) => leaf.confidence !== undefined);
  const sections = new Map<unknown, { sum: number; count: number }>();
  for (const { path, leaf } of leaves) {
    const { sum = 0, count = 0 } = sections.get(path[0]) ?? {};
    sections.set(path[0], { sum: sum + (leaf.confidence ?? 0), count: count + 1 });
  }
  return leaves.map((each) => {
    const { sum = 0, count = 1 } = sections.get(each.path[0]) ?? {};
    return { ...each, signals: [logOdds(each.leaf.confidence ?? 0) / 4, logOdds(sum / count) / 4, 1] };
  });
}

/** Replaces the models' own figures with how often such values are right. A field's row has a weight for each signal. */
export function calibrate(resume: Resume<Claim>, calibration: Table): void {
  for (const { field, leaf, signals } of signalsOf(resume)) {
    const at = calibration.find(hash(field));
    const odds = signals.reduce((sum, signal, i) => sum + signal * WEIGHT_STEP * calibration.cells[at + i]!, 0);
    if (at >= 0) leaf.confidence = Math.min(0.99, logistic(odds));
  }
}
