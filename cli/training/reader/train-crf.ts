import { marginals, TRANSITION_SCALE, transitionKey } from '../../../core/reader/model/crf';
import { mix } from '../../../core/reader/model/hash';
import { Random } from '../synth/random';
import { Weights } from './weights';

export interface Sequence {
  features: Int32Array[];
  labels: number[];
}

const EPOCHS = 4;
const RATE = 0.06;
const FEWEST_USES = 4;
/** The share of features hidden at each step, so that no label rests on one sign that real resumes may lack. */
const DROPOUT = 0.4;
/** The score of a transition that training never sees, such as from one section into another without a heading. */
const IMPOSSIBLE = -26;
/** Features are surer signs in generated resumes than in real ones, so they count for less beside the transitions. */
const SOFTENING = 0.6;
const SMALLEST_GRADIENT = 1e-3;

/** Fits a CRF by stochastic gradient descent. An item's first `steady` features are never hidden. The features are overwritten. */
export function trainCrf(sequences: Sequence[], width: number, steady = 0): ArrayBuffer {
  const uses = new Map<number, number>();
  for (const { features } of sequences)
    for (const item of features) for (const key of item) uses.set(key, (uses.get(key) ?? 0) + 1);
  const transitionKeys = Array.from({ length: width + 1 }, (_, label) => transitionKey(label));
  // The transitions come first, so that a transition's index is its place in the matrix.
  const weights = new Weights(
    new Set([...transitionKeys, ...[...uses].filter(([, times]) => times >= FEWEST_USES).map(([key]) => key)]),
    width,
    RATE,
  );
  for (const { features } of sequences)
    for (const item of features) item.forEach((key, i) => (item[i] = weights.find(key) ?? -1));

  const matrix = (width + 1) * width;
  weights.values.fill(IMPOSSIBLE, 0, matrix);
  for (const { labels } of sequences)
    labels.forEach((label, i) => (weights.values[(labels[i - 1] ?? width) * width + label] = 0));

  const random = new Random(1);
  for (let epoch = 0; epoch < EPOCHS; epoch++)
    for (const sequence of random.shuffle(sequences)) learn(sequence, weights, steady, random.int(0, 2 ** 30));
  weights.values.forEach((value, i) => (weights.values[i] = i < matrix ? value / TRANSITION_SCALE : value * SOFTENING));
  return weights.encode();
}

function learn({ features, labels }: Sequence, weights: Weights, steady: number, seed: number): void {
  const { width, values } = weights;
  /** What is left counts for more, so that the sums keep their size. */
  const strengthOf = (row: number, place: number): number =>
    row < 0 ? 0 : place < steady ? 1 : Number((mix(seed, row) & 0xff) >= DROPOUT * 0x100) / (1 - DROPOUT);
  const scores = new Float64Array(labels.length * width);
  features.forEach((rows, i) => {
    for (let place = 0; place < rows.length; place++) {
      const [row, strength] = [rows[place]!, strengthOf(rows[place]!, place)];
      if (strength)
        for (let label = 0; label < width; label++) scores[i * width + label]! += strength * values[row + label]!;
    }
  });
  const expected = new Float64Array((width + 1) * width);
  const gradients = marginals(
    scores,
    Float64Array.from(values.subarray(0, expected.length), Math.exp),
    width,
    expected,
  );

  labels.forEach((right, i) => {
    gradients[i * width + right]!--;
    expected[(labels[i - 1] ?? width) * width + right]!--;
    for (let label = 0; label < width; label++) {
      const gradient = gradients[i * width + label]!;
      if (Math.abs(gradient) < SMALLEST_GRADIENT) continue;
      features[i]!.forEach((row, place) => strengthOf(row, place) && weights.step(row + label, gradient));
    }
  });
  expected.forEach((gradient, index) => weights.step(index, gradient));
}
