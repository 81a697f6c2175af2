import { mix } from './hash';
import { type Table, WEIGHT_STEP } from './table';

/** The key of the row that scores each label after `label`. The row before the first label is `label` = `width`. */
export const transitionKey = (label: number): number => mix(-1, label);

/** Transitions are stored in larger steps, so that one can be as good as impossible. */
export const TRANSITION_SCALE = 5;

/** A linear-chain conditional random field. */
export class Crf {
  private readonly transitions: Float64Array;

  constructor(private readonly table: Table) {
    const { width } = table;
    const scores = new Float64Array((width + 1) * width);
    for (let label = 0; label <= width; label++)
      table.addRow(transitionKey(label), TRANSITION_SCALE * WEIGHT_STEP, scores, label * width);
    this.transitions = scores.map(Math.exp);
  }

  /** For each item, given as its features, the probability of each label. */
  predict(items: number[][]): Float64Array[] {
    const { table } = this;
    const { width } = table;
    const scores = new Float64Array(items.length * width);
    items.forEach((features, i) => table.sumRows(features, scores, i * width));
    const probabilities = marginals(scores, this.transitions, width);
    return items.map((_, i) => probabilities.subarray(i * width, (i + 1) * width));
  }
}

/**
 * The forward-backward algorithm. `scores` has `width` log-potentials for each item, and is overwritten.
 * `transitions` are potentials, with a last row for the start. Training also gets each transition's expected count.
 */
export function marginals(
  scores: Float64Array,
  transitions: Float64Array,
  width: number,
  expected?: Float64Array,
): Float64Array {
  const forward = new Float64Array(scores.length);
  /** How well each label follows from the items before it, before its own score is counted. */
  const reach = new Float64Array(scores.length);
  reach.set(transitions.subarray(width * width, width * width + Math.min(width, scores.length)));
  for (let at = 0; at < scores.length; at += width) {
    softmax(scores, at, width);
    for (let from = 0; at > 0 && from < width; from++) {
      const chance = forward[at - width + from]!;
      if (chance > NEGLIGIBLE)
        for (let to = 0; to < width; to++) reach[at + to]! += chance * transitions[from * width + to]!;
    }
    for (let to = 0; to < width; to++) forward[at + to] = reach[at + to]! * scores[at + to]!;
    normalise(forward, at, width);
  }

  // Going back, each item's filtered distribution becomes its marginal in place.
  for (let at = scores.length - width; at > 0; at -= width) {
    for (let to = 0; to < width; to++) reach[at + to] = forward[at + to]! / reach[at + to]!;
    for (let from = 0; from < width; from++) {
      const chance = forward[at - width + from]!;
      let sum = 0;
      for (let to = 0; chance > NEGLIGIBLE && to < width; to++) {
        const pair = chance * transitions[from * width + to]! * reach[at + to]!;
        sum += pair;
        if (expected) expected[from * width + to]! += pair;
      }
      forward[at - width + from] = sum;
    }
  }
  if (expected) for (let to = 0; to < width && forward.length > 0; to++) expected[width * width + to]! += forward[to]!;
  return forward;
}

const NEGLIGIBLE = 1e-13;

/** Turns `width` scores from `at` on into probabilities. */
export function softmax(values: Float64Array, at: number, width: number): void {
  let most = -Infinity;
  for (let i = at; i < at + width; i++) most = Math.max(most, values[i]!);
  for (let i = at; i < at + width; i++) values[i] = Math.exp(values[i]! - most);
  normalise(values, at, width);
}

function normalise(values: Float64Array, at: number, width: number): void {
  let sum = 0;
  for (let i = at; i < at + width; i++) sum += values[i]!;
  for (let i = at; i < at + width; i++) values[i]! /= sum;
}

export function likeliest(probabilities: Float64Array): number {
  let best = 0;
  for (let i = 1; i < probabilities.length; i++) if (probabilities[i]! > probabilities[best]!) best = i;
  return best;
}
