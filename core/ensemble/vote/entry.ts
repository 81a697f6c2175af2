import type { Document } from '../../document/document';
import { readBullets } from '../../reader/bullets';
import { type Claim, type Entry, ENTRY_FIELDS, type EntryField, type History, type Verdict } from '../../resume/schema';
import { quorumFor, READER, type Settings } from '../settings';
import type { Alignment } from './align';
import { type Cast, type Contest, type EntryBallot, narrowed } from './ballot';
import { count, isModel, keyOf, verdictOf } from './count';

/** The arbiter's part in one entry: it has no say, it may still rule, or it has ruled. */
export type Ruling = undefined | 'awaited' | Cast<EntryBallot | null>;

const amongModels = <T>({ casts, undecided }: Contest<T>): Contest<T> => ({ casts: casts.filter(isModel), undecided });
const onField = (alignment: Alignment, field: EntryField): Contest<Claim> =>
  narrowed(alignment, (entry) => entry[field]);

/** The published method goes to the arbiter on any difference, and ours where the models have no majority. */
function isContested<T>(contest: Contest<T>, identify: (choice: T | null) => unknown, { method }: Settings): boolean {
  const { sides, hasMajority } = count(amongModels(contest), identify);
  return method === 'paper' ? sides.length > 1 : !hasMajority;
}

/** A place is not worth a dispute: one without a majority is an outlier, and is dropped. */
export function isDisputed(history: History, alignment: Alignment, settings: Settings): boolean {
  if (isContested(alignment, Boolean, settings)) return true;
  const fields = ENTRY_FIELDS[history].filter((field) => field !== 'location');
  return (
    Boolean(count(alignment, Boolean, quorumFor(settings, history)).winner) &&
    fields.some((field) => isContested(onField(alignment, field), keyOf, settings))
  );
}

export function exists(history: History, alignment: Alignment, ruling: Ruling, settings: Settings): boolean {
  const isRuledOn = ruling && ruling !== 'awaited' && isContested(alignment, Boolean, settings);
  return Boolean(isRuledOn ? ruling.choice : count(alignment, Boolean, quorumFor(settings, history)).winner);
}

/** The fields of an entry that exists. */
export function voteFields(
  history: History,
  alignment: Alignment,
  ruling: Ruling,
  settings: Settings,
): Omit<Entry<Verdict>, 'bullets'> {
  const ruled = ruling === 'awaited' ? undefined : ruling;
  const isDoubtful = isContested(alignment, Boolean, settings);

  /** Whether a part stays as it is, whatever the undecided and the arbiter say. */
  const isSafe = <T>(contest: Contest<T>, identify: (choice: T | null) => unknown): boolean => {
    const amongThem = count(amongModels(contest), identify);
    const isPastArbiter = ruling !== 'awaited' || (amongThem.hasMajority && amongThem.keepsMajority);
    return alignment.isStable && count(contest, identify, quorumFor(settings, history)).keepsMajority && isPastArbiter;
  };
  const isOver = ruling !== 'awaited' && alignment.undecided.size === 0;
  const stays = isOver || isSafe(alignment, Boolean);
  // Those who saw no such entry lower the confidence in each of its fields.
  const against = alignment.casts.flatMap((cast) => (cast.choice ? [] : { ...cast, choice: null }));

  const entry: Omit<Entry<Verdict>, 'bullets'> = {};
  for (const field of ENTRY_FIELDS[history]) {
    const contest = onField(alignment, field);
    const casts = [...contest.casts, ...against];
    const disputed = isDoubtful || (field !== 'location' && isContested(contest, keyOf, settings));
    const decision = ruled?.choice?.[field];
    const { winner, hasMajority } = count(contest, keyOf, quorumFor(settings, history));
    if (disputed && ruled && decision !== undefined) {
      if (decision)
        entry[field] = verdictOf(decision, [...casts, { ...ruled, choice: decision }], {
          settled: isOver,
          disputed: false,
          decidedBy: ruled.voter,
        });
    } else if (winner && (hasMajority || field !== 'location')) {
      entry[field] = verdictOf(winner, casts, { settled: isOver || (stays && isSafe(contest, keyOf)), disputed });
    }
  }
  return entry;
}

/** Voted line by line. The lines that stay are then joined into points, each with the votes of its first line. */
export function voteDescription(
  alignment: Alignment,
  quorum: number,
  document: Document,
  { before, settled }: { before: number; settled: boolean },
): Verdict[] {
  const contestOver = (line: number): Contest<true> =>
    narrowed(
      alignment,
      ({ described }, voter) => described?.includes(line) || (described && voter !== READER ? null : undefined),
    );
  const stays = (line: number): boolean => {
    const { winner, hasMajority } = count(contestOver(line), Boolean, quorum);
    return line < before && winner !== undefined && hasMajority;
  };
  const lines = [...new Set(alignment.casts.flatMap(({ choice }) => choice?.described ?? []))]
    .filter(stays)
    .toSorted((a, b) => a - b);
  return readBullets(document, lines).map((point) => {
    const casts = contestOver(point.source?.line ?? 0).casts.map((cast) => ({ ...cast, choice: cast.choice && point }));
    return verdictOf(point, casts, { settled, disputed: false });
  });
}
