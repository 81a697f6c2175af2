import { logistic } from '../../core/reader/confidence';

export interface Sample {
  signals: number[];
  isRight: boolean;
}

/** The weights that best give the chance of being right. `pull` keeps them near `start` where samples are few. */
export function fitLogistic(samples: Sample[], start: number[], pull = 0): number[] {
  const weights = [...start];
  for (let step = 0; step < 1000; step++) {
    const gradient = weights.map((weight, i) => pull * (weight - start[i]!));
    for (const { signals, isRight } of samples) {
      const error = logistic(signals.reduce((sum, signal, i) => sum + signal * weights[i]!, 0)) - Number(isRight);
      signals.forEach((signal, i) => (gradient[i]! += error * signal));
    }
    gradient.forEach((sum, i) => (weights[i]! -= (2 * sum) / (samples.length + 2 * pull)));
  }
  return weights;
}
