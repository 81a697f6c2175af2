import { DEPARTMENTS } from '../resume/departments';
import type { Claim, Resume } from '../resume/schema';
import { likeliest, softmax } from './model/crf';
import { mix } from './model/hash';
import { type Table, WEIGHT_STEP } from './model/table';
import { wordsOf } from './tokens';
import type { View } from './view';

/** Where a word stands, which says how much it tells. */
export const ZONE = { headline: 0, latestTitle: 1, titles: 2, opening: 3, anywhere: 4 };
const OPENING_WORDS = 80;

/** Each feature, a word in a zone, with its value. */
export function departmentFeatures({ lines, lexicon }: View, { basics, work }: Resume<Claim>): Map<number, number> {
  const features = new Map<number, number>();
  const addText = (zone: number, text = '', value = 1): void => {
    for (const word of wordsOf(text)) features.set(mix(zone, lexicon.describe(word).key), value);
  };
  addText(ZONE.headline, basics.headline?.value ?? work[0]?.title?.value);
  addText(ZONE.latestTitle, work[0]?.title?.value, 0.5);
  for (const job of work) addText(ZONE.titles, job.title?.value, 0.5);

  const counts = new Map<number, number>();
  for (const { tokens } of lines) {
    for (const { type, word } of tokens) {
      if (type !== 'word') continue;
      if (counts.size < OPENING_WORDS) features.set(mix(ZONE.opening, word.key), 0.2);
      counts.set(word.key, (counts.get(word.key) ?? 0) + 1);
    }
  }
  counts.forEach((count, key) => features.set(mix(ZONE.anywhere, key), 0.15 * (1 + Math.log(count))));
  return features;
}

export function readDepartment(features: Map<number, number>, weights: Table): Claim {
  const chances = new Float64Array(DEPARTMENTS.length);
  features.forEach((value, key) => weights.addRow(key, DEPARTMENT_SCALE * WEIGHT_STEP * value, chances));
  softmax(chances, 0, chances.length);
  const best = likeliest(chances);
  return { value: DEPARTMENTS[best]!, confidence: chances[best] };
}

/** A department's own name weighs more than a byte can hold. */
export const DEPARTMENT_SCALE = 3;
