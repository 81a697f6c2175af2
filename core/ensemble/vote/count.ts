import type { Claim, Verdict } from '../../resume/schema';
import { squash } from '../../resume/text';
import { READER } from '../settings';
import type { Cast, Contest } from './ballot';

/** How often a model's value is taken to be right, where it was found in the document and where it is inferred. */
const RELIABILITY = { grounded: 0.75, inferred: 0.6 };
/** Weights such as 0.1 do not add up exactly. */
const ROUNDING = 1e-9;

export const weightOf = (casts: Cast<unknown>[]): number => casts.reduce((sum, { weight }) => sum + weight, 0);
const exceeds = (a: number, b: number): boolean => a > b + ROUNDING;
export const isModel = ({ voter }: Cast<unknown>): boolean => voter !== READER;

export const keyOf = (claim: Claim | null): string | null =>
  claim && (claim.value.includes('@') ? claim.value.toLowerCase() : squash(claim.value));

export interface Count<T> {
  /** The casts for each distinct choice, from the winner down. A tie goes to the side with the heaviest voter. */
  sides: Cast<T | null>[][];
  /** What won. Absence can, and so can nothing at all. */
  winner: T | undefined;
  isTied: boolean;
  /** The winner has more than half of the weight that voted. */
  hasMajority: boolean;
  /** The winner keeps its lead, or its majority, however the undecided vote. */
  keepsLead: boolean;
  keepsMajority: boolean;
}

/** Weighted plurality. A winner needs `quorum` to stand. */
export function count<T>(
  { casts, undecided }: Contest<T>,
  identify: (choice: T | null) => unknown,
  quorum = 0,
): Count<T> {
  const sides = new Map<unknown, Cast<T | null>[]>();
  // At weight 0 the reader stays out of the vote, except where no model has an opinion.
  const voting = casts.some(isModel) ? casts.filter(({ weight }) => weight > 0) : casts;
  for (const cast of voting.toSorted((a, b) => b.weight - a.weight))
    sides.set(identify(cast.choice), [...(sides.get(identify(cast.choice)) ?? []), cast]);
  const ranked = [...sides.values()].toSorted(
    (a, b) => Number(exceeds(weightOf(b), weightOf(a))) - Number(exceeds(weightOf(a), weightOf(b))),
  );
  const [winners = [], ...rivals] = ranked;

  // Supporters can differ in spelling. The reader's is there from the start, so it is the one that is shown.
  const speaker = winners.find((cast) => !isModel(cast)) ?? winners[0];
  const firmWeightOf = (side: Cast<unknown>[]): number => weightOf(side.filter(({ voter }) => !undecided.has(voter)));
  const [firm, loose] = [firmWeightOf(winners), [...undecided.values()]];
  const keepsSpeaker =
    speaker !== undefined &&
    !undecided.has(speaker.voter) &&
    (!isModel(speaker) || loose.every((weight) => weight < speaker.weight));
  const outweighs = (rival: number): boolean =>
    undecided.size === 0 ||
    (keepsSpeaker &&
      !exceeds(quorum, firm) &&
      exceeds(
        firm,
        loose.reduce((a, b) => a + b, rival),
      ));
  const isUnopposed = rivals.length === 0;
  return {
    sides: ranked,
    winner:
      speaker && (!isModel(speaker) || !exceeds(quorum, weightOf(winners))) ? (speaker.choice ?? undefined) : undefined,
    isTied: !isUnopposed && !exceeds(weightOf(winners), weightOf(rivals[0] ?? [])),
    hasMajority: isUnopposed || exceeds(weightOf(winners), weightOf(rivals.flat())),
    keepsLead: outweighs(Math.max(0, ...rivals.map(firmWeightOf))),
    keepsMajority: outweighs(firmWeightOf(rivals.flat())),
  };
}

/** The confidence is the supporters' share of the weight, times the chance that they are not all wrong. */
export function verdictOf(
  claim: Claim,
  casts: Cast<Claim | null>[],
  state: Pick<Verdict, 'settled' | 'disputed' | 'decidedBy'>,
): Verdict {
  const { sides } = count({ casts, undecided: new Map() }, keyOf);
  const supporters = sides.find(([first]) => keyOf(first?.choice ?? null) === keyOf(claim)) ?? [];
  const allWrong = supporters.reduce(
    (chance, { choice }) =>
      chance * (1 - (choice?.confidence ?? RELIABILITY[choice?.source ? 'grounded' : 'inferred'])),
    1,
  );
  const share = sides.length === 1 ? 1 : weightOf(supporters) / weightOf(sides.flat());
  return {
    value: claim.value,
    source: claim.source,
    confidence: rounded(share * (1 - allWrong)),
    votes: casts.map(({ voter, weight, choice }) => ({ voter, weight, value: choice?.value ?? null })),
    runnersUp: sides.flatMap((side) => (side === supporters ? [] : (side[0]?.choice ?? []))),
    ...state,
  };
}

/** The verdict on something that only the reader votes on. */
export function soleVerdict({ value, source, confidence = RELIABILITY.grounded }: Claim, weight: number): Verdict {
  return {
    value,
    source,
    confidence: rounded(confidence),
    votes: [{ voter: READER, weight, value }],
    runnersUp: [],
    settled: true,
    disputed: false,
  };
}

/** Down, so that nothing is shown as certain. */
export const rounded = (confidence: number): number => Math.min(99, Math.floor(100 * confidence + ROUNDING)) / 100;
