import type { Verdict } from './schema';

export const DOUBTFUL_BELOW = 0.6;

/** Whether a person should look at a value before relying on it. */
export const isDoubtful = (verdict?: Verdict): boolean =>
  verdict !== undefined && (verdict.disputed || verdict.confidence < DOUBTFUL_BELOW);
