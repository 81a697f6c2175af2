import { Random } from '../training/synth/random';

const DRAWS = 1000;

/** A figure with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** Gives the figure that a function takes of some resumes, by their indexes. */
export type Estimator = (figureOf: (resumes: number[]) => number) => Estimate;

/** One person's resumes fail alike, so whole people are drawn. Every figure gets the same draws, which pairs them. */
export function bootstrap(people: number[][]): Estimator {
  const random = new Random(1);
  const draws = Array.from({ length: DRAWS }, () => people.flatMap(() => random.pick(people)));
  return (figureOf) => {
    const figures = draws
      .map(figureOf)
      .filter(Number.isFinite)
      .toSorted((a, b) => a - b);
    const at = (share: number): number => figures[Math.round(share * (figures.length - 1))] ?? Number.NaN;
    return { value: figureOf(people.flat()), low: at(0.025), high: at(0.975) };
  };
}
