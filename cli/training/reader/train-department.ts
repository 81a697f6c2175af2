import { DEPARTMENT_SCALE, ZONE } from '../../../core/reader/department';
import { keyOf } from '../../../core/reader/lexicon';
import { softmax } from '../../../core/reader/model/crf';
import { mix } from '../../../core/reader/model/hash';
import { DEPARTMENTS } from '../../../core/resume/departments';
import { Random } from '../synth/random';
import { Weights } from './weights';

export interface Case {
  features: Map<number, number>;
  department: number;
  /** A generated resume counts for less than a real one. */
  weight: number;
}

const EPOCHS = 12;
const RATE = 0.25;
const FEWEST_USES = 4;
/** What a department's own name is worth in each zone before any data is seen. Twenty resumes a class cannot teach it. */
const PRIORS = { headline: 4, latestTitle: 0, titles: 1, opening: 2, anywhere: 14 };

/** Fits a softmax classifier. */
export function trainDepartment(cases: Case[]): ArrayBuffer {
  const priors = DEPARTMENTS.flatMap((name, department) => {
    const words = name.split('-');
    return Object.entries(PRIORS).flatMap(([zone, worth]) =>
      words.map((word) => ({
        key: mix(ZONE[zone as keyof typeof ZONE], keyOf(word)),
        department,
        worth: worth / words.length,
      })),
    );
  });
  const uses = new Map<number, number>();
  for (const { features, weight } of cases)
    for (const key of features.keys()) uses.set(key, (uses.get(key) ?? 0) + weight);
  const keys = new Set([
    ...priors.map(({ key }) => key),
    ...[...uses].filter(([, times]) => times >= FEWEST_USES).map(([key]) => key),
  ]);
  const weights = new Weights(keys, DEPARTMENTS.length, RATE);
  const { values, width } = weights;
  for (const { key, department, worth } of priors) values[weights.find(key)! + department] = worth;

  const random = new Random(1);
  const indexed = cases.map((each) => ({
    ...each,
    rows: [...each.features]
      .filter(([key]) => keys.has(key))
      .map(([key, value]) => ({ at: weights.find(key)!, value })),
  }));
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { rows, department, weight } of random.shuffle(indexed)) {
      const errors = new Float64Array(width);
      for (const { at, value } of rows) for (let i = 0; i < width; i++) errors[i]! += value * values[at + i]!;
      softmax(errors, 0, width);
      errors[department]!--;
      errors.forEach((error, i) => {
        if (Math.abs(error) > 1e-3) for (const { at, value } of rows) weights.step(at + i, weight * error * value);
      });
    }
  }
  values.forEach((value, i) => (values[i] = value / DEPARTMENT_SCALE));
  return weights.encode();
}
