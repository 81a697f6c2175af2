import { type Split, SPLITS } from '../../labelled/gold';
import type { Labelled } from '../../labelled/load';
import { Random } from '../synth/random';

const SHARES: Record<Split, number> = { train: 0.8, validation: 0.1, test: 0.1 };

/**
 * Deals whole people, each to the split that is furthest short of its share of their profession, format and all.
 * One who was dealt before stays, or a model could be tested on what it was trained on.
 */
export function split(
  people: Labelled[][],
  seed: number,
  earlier: Record<string, Split> = {},
): Record<Split, Labelled[]> {
  const splits: Record<Split, Labelled[]> = { train: [], validation: [], test: [] };
  const dealt = new Map<string, number>();
  const count = (key: string): number => dealt.get(key) ?? 0;
  const placeOf = (person: Labelled[]): Split | undefined =>
    SPLITS.find((name) => person.some(({ id }) => earlier[id] === name));
  for (const person of [
    ...people.filter(placeOf),
    ...new Random(seed).shuffle(people.filter((each) => !placeOf(each))),
  ]) {
    const strata = person.flatMap(({ gold, document }) => ['all', gold.meta.department ?? 'none', document.format]);
    const shortfall = (name: Split): number =>
      strata.reduce((sum, stratum) => sum + SHARES[name] * (count(stratum) + 1) - count(`${stratum} ${name}`), 0);
    const name = placeOf(person) ?? SPLITS.reduce((best, each) => (shortfall(each) > shortfall(best) ? each : best));
    splits[name].push(...person);
    for (const key of strata.flatMap((stratum) => [stratum, `${stratum} ${name}`])) dealt.set(key, count(key) + 1);
  }
  return splits;
}
