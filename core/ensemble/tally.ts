import {
  BASIC_FIELDS,
  type Claim,
  type Consensus,
  type Entry,
  ENTRY_FIELDS,
  type EntryField,
  type History,
  type Verdict,
} from '../resume/schema';
import { alignEntries, type Readings } from './align';
import type { Ballot, Cast, EntryBallot } from './ballot';
import { keyOf, rank, verdictOf, voteList, voteScalar, weightOf } from './vote';

/** The arbiter's reading of a disputed entry, if it gave one. */
export type Rulings = (history: History, index: number) => Cast<EntryBallot | null> | undefined;

/** The consensus of the ballots so far. It depends on what they hold, not on when they came. */
export function tally(ballots: Cast<Ballot>[], rulingOn: Rulings = () => undefined): Consensus {
  const entries = (history: History): Entry<Verdict>[] =>
    readingsOf(history, ballots).flatMap(
      (readings, index) => voteEntry(history, readings, rulingOn(history, index)) ?? [],
    );
  return {
    basics: Object.fromEntries(
      BASIC_FIELDS.map((field) => [field, voteScalar(on(ballots, ({ basics }) => basics?.[field]))]),
    ),
    work: entries('work'),
    education: entries('education'),
    skills: voteList(on(ballots, ({ skills }) => skills)),
    languages: voteList(on(ballots, ({ languages }) => languages)),
    certifications: voteList(on(ballots, ({ certifications }) => certifications)),
  };
}

export function readingsOf(history: History, ballots: Cast<Ballot>[]): Readings[] {
  return alignEntries(
    history,
    on(ballots, (ballot) => ballot[history]),
  );
}

/** An entry is disputed when its existence, or one of its fields, has no majority among the models. */
export function isDisputed(history: History, readings: Readings): boolean {
  if (lacksMajority(readings, Boolean)) return true;
  const exists = rank(readings, Boolean)[0]?.[0]?.choice;
  return Boolean(exists) && ENTRY_FIELDS[history].some((field) => lacksMajority(onField(readings, field), keyOf));
}

function lacksMajority<T>(casts: Cast<T>[], identify: (choice: T) => unknown): boolean {
  const models = casts.filter(({ voter }) => voter.kind === 'model');
  const [winners] = rank(models, identify);
  return winners !== undefined && weightOf(winners) <= weightOf(models) / 2;
}

function voteEntry(
  history: History,
  readings: Readings,
  ruling?: Cast<EntryBallot | null>,
): Entry<Verdict> | undefined {
  const doubtful = lacksMajority(readings, Boolean);
  const exists = doubtful && ruling ? ruling.choice : rank(readings, Boolean)[0]?.[0]?.choice;
  if (!exists) return undefined;

  const bullets = on(readings, (reading) => reading?.bullets);
  const entry: Entry<Verdict> = { bullets: voteList(bullets, ({ source }) => source?.line) };
  for (const field of ENTRY_FIELDS[history]) {
    const casts = onField(readings, field);
    const disputed = doubtful || lacksMajority(casts, keyOf);
    const ruled = ruling?.choice?.[field];
    // Those who saw no such entry lower the confidence in each of its fields.
    const all = [...casts, ...readings.flatMap(({ voter, choice }) => (choice ? [] : [{ voter, choice }]))];
    if (disputed && ruling && ruled !== undefined) {
      entry[field] = ruled ? ruledVerdict(ruled, { ...ruling, choice: ruled }, all) : undefined;
    } else {
      const won = voteScalar(casts);
      entry[field] = won && { ...verdictOf(won, supportersOf(won, all), all), disputed };
    }
  }
  return entry;
}

function ruledVerdict(claim: Claim, ruling: Cast<Claim>, casts: Cast<Claim | null>[]): Verdict {
  const all = [...casts, ruling];
  return { ...verdictOf(claim, supportersOf(claim, all), all), decidedBy: ruling.voter.name };
}

function supportersOf(claim: Claim, casts: Cast<Claim | null>[]): Cast<Claim | null>[] {
  return casts.filter(({ choice }) => keyOf(choice) === keyOf(claim));
}

function onField(readings: Readings, field: EntryField): Cast<Claim | null>[] {
  return on(readings, (reading) => reading?.[field]);
}

/** The casts on one part of a ballot, without those who abstain. */
function on<T, U>(casts: Cast<T>[], part: (choice: T) => U | undefined): Cast<U>[] {
  return casts.flatMap(({ voter, choice }) => {
    const said = part(choice);
    return said === undefined ? [] : [{ voter, choice: said }];
  });
}
