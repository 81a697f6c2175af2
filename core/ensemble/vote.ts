import type { Claim, Verdict } from '../resume/schema';
import { squash } from '../resume/text';
import type { Cast } from './ballot';

/** How often a grounded value from a model is taken to be right. It is an estimate, not a measurement. */
const MODEL_RELIABILITY = 0.75;

export const weightOf = (casts: Cast<unknown>[]): number => casts.reduce((sum, { voter }) => sum + voter.weight, 0);

/** The casts for each distinct choice, from the winner down. A tie goes to the side with the heaviest voter. */
export function rank<T>(casts: Cast<T>[], keyOf: (choice: T) => unknown): Cast<T>[][] {
  const sides = new Map<unknown, Cast<T>[]>();
  for (const cast of casts.toSorted((a, b) => b.voter.weight - a.voter.weight)) {
    const key = keyOf(cast.choice);
    sides.set(key, [...(sides.get(key) ?? []), cast]);
  }
  return [...sides.values()].toSorted((a, b) => weightOf(b) - weightOf(a));
}

export const keyOf = (claim: Claim | null): string | null =>
  claim && (claim.value.includes('@') ? claim.value.toLowerCase() : squash(claim.value));

/** Weighted plurality. There is no verdict when absence wins. */
export function voteScalar(casts: Cast<Claim | null>[]): Verdict | undefined {
  const [winners = [], runnersUp = []] = rank(casts, keyOf);
  const claim = winners[0]?.choice;
  if (!claim) return undefined;
  return {
    ...verdictOf(claim, winners, casts),
    disputed: runnersUp.length > 0 && weightOf(runnersUp) === weightOf(winners),
  };
}

/** An item stays when it has more than half of the weight that voted on it. Items come in the document's order. */
export function voteList(lists: Cast<Claim[]>[], identify: (claim: Claim) => unknown = keyOf): Verdict[] {
  const indexed = lists.map(({ voter, choice }) => ({
    voter,
    items: new Map(choice.toReversed().map((item) => [identify(item), item])),
  }));
  const keys = new Set(indexed.flatMap(({ items }) => [...items.keys()]));
  const kept = [...keys].flatMap((key) => {
    const casts = indexed
      .map(({ voter, items }) => ({ voter, choice: items.get(key) ?? null }))
      .filter(({ voter, choice }) => choice ?? voter.kind === 'model');
    const [winners = []] = rank(casts, Boolean);
    const claim = winners[0]?.choice;
    return claim && weightOf(winners) > weightOf(casts) / 2 ? [verdictOf(claim, winners, casts)] : [];
  });
  return kept.toSorted(
    (a, b) => (a.source?.line ?? 0) - (b.source?.line ?? 0) || (a.source?.column ?? 0) - (b.source?.column ?? 0),
  );
}

/** The confidence is the supporters' share of the weight, times the chance that they are not all wrong. */
export function verdictOf(
  { value, source }: Claim,
  supporters: Cast<Claim | null>[],
  casts: Cast<Claim | null>[],
): Verdict {
  const allWrong = supporters.reduce(
    (chance, { choice }) => chance * (1 - (choice?.confidence ?? MODEL_RELIABILITY)),
    1,
  );
  return {
    value,
    source,
    confidence: Math.floor((100 * (1 - allWrong) * weightOf(supporters)) / weightOf(casts) + 1e-9) / 100,
    votes: casts.map(({ voter, choice }) => ({
      voter: voter.name,
      weight: voter.weight,
      value: choice?.value ?? null,
    })),
    disputed: false,
  };
}
