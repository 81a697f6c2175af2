import type { Verdict } from '../../resume/schema';
import type { Choice } from '../field';

/** What the resume says to one field. */
export interface Answer {
  /** Ways to write it, the best first. */
  spellings: string[];
  choices: Choice[];
  confidence: number;
}

/** A value that is more likely wrong than right is only offered. */
export const OFFERED_BELOW = 0.5;

/** The longest that a shortened list can be. Each length is a spelling of its own. */
const MOST_ITEMS = 200;

/** A value is as sure as its least sure source. A dispute makes it doubtful. */
export const confidenceOf = (...sources: (Verdict | undefined)[]): number =>
  Math.min(...sources.map((each) => (each ? Math.min(each.confidence, each.disputed ? OFFERED_BELOW : 1) : 1)));

const choiceOf = (name: string): Choice => ({ names: [name], queries: [name] });

/** An answer that is written and picked by the same words. */
export function plainly(source: Verdict | undefined, text = source?.value): Answer | undefined {
  if (!source || !text || /^n\/?a$/i.test(text)) return undefined;
  return { spellings: [text], choices: [choiceOf(text)], confidence: confidenceOf(source) };
}

/** A list leaves out its unlikely items, so that one of them does not hold back the rest. */
export function listed(items: Verdict[], write = (texts: string[]) => texts.join(', ')): Answer | undefined {
  const likely = items.filter(({ confidence }) => confidence >= OFFERED_BELOW);
  const kept = likely.length > 0 ? likely : items;
  if (kept.length === 0) return undefined;
  const texts = kept.map(({ value }) => value);
  const counts = [...texts.slice(1, MOST_ITEMS + 1).keys()].map((i) => i + 1).toReversed();
  return {
    // A box that is too short takes the first few.
    spellings: [texts.length, ...counts].map((count) => write(texts.slice(0, count))),
    choices: texts.map(choiceOf),
    confidence: kept.reduce((least, item) => Math.min(least, confidenceOf(item)), 1),
  };
}
