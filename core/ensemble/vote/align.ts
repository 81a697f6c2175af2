import { type Claim, type Entry, ENTRY_FIELDS, type History, linesOf, overlap } from '../../resume/schema';
import type { Question } from '../ask/questions';
import { type Contest, type EntryBallot, poll, type Returns, sourcesOf } from './ballot';

/** One job or degree, as each voter read it. */
export interface Alignment extends Contest<EntryBallot> {
  /** The lines that its fields were read from, in order. */
  lines: number[];
  /** It is one of the reader's entries, so a late reply adds its own vote and moves no other. */
  isStable: boolean;
}

/**
 * Matches entries across voters by the words that they point to, so their order does not matter. Each reply is matched
 * with the reader's entries on its own, and what is left over with the leftovers of the replies before it.
 */
export function alignEntries(history: History, returns: Returns): Alignment[] {
  const known = returns.reader[history].map(asBallot);
  const leaders = [...known];
  const leaderOf = new Map<EntryBallot, EntryBallot>();
  const replies = returns.models.flatMap(({ requests }) => requests.map(({ ballot }) => ballot?.[history]));
  for (const entries of replies) {
    const open = new Set(entries);
    for (const candidates of [known, leaders.slice(known.length)]) {
      const free = new Set(candidates);
      const pairs = candidates.flatMap((leader) =>
        [...open].map((entry) => ({ leader, entry, score: affinity(history, leader, entry) })),
      );
      for (const { leader, entry } of pairs.filter(({ score }) => score > 0).toSorted((a, b) => b.score - a.score)) {
        if (open.has(entry) && free.delete(leader) && open.delete(entry)) leaderOf.set(entry, leader);
      }
    }
    for (const entry of open) leaderOf.set(entry, entry);
    leaders.push(...open);
  }

  const alignments = leaders.map((leader, i): Alignment => {
    const sources = sourcesOf(history, leader);
    const own = sources.filter((source) => source !== leader.company?.source && source !== leader.institution?.source);
    const showsIt = ({ lines }: Question): boolean =>
      (own.length > 0 ? own : sources).some(({ line }) => lines.has(line));
    const matchIn = (entries?: EntryBallot[]): EntryBallot | undefined =>
      entries?.find((entry) => leaderOf.get(entry) === leader);
    const takesItIn = (entry: EntryBallot): boolean =>
      own.some(
        (source) =>
          entry.described?.includes(source.line) || sourcesOf(history, entry).some((other) => overlap(source, other)),
      );
    // A model that merged two jobs has said nothing against the second, as long as some model tells them apart.
    const isToldApart = i < known.length && replies.some(matchIn);
    const contest = poll(returns, history, {
      reader: known[i],
      concerns: ({ lines }) => sources.some(({ line }) => lines.has(line)),
      read: ({ [history]: entries }, question) =>
        matchIn(entries) ??
        (entries && showsIt(question) && !(isToldApart && entries.some(takesItIn)) ? null : undefined),
    });
    // So a vote against the entry can still turn into an abstention.
    for (const { voter, weight, choice } of contest.undecided.size > 0 && !isToldApart ? contest.casts : [])
      if (!choice && !contest.undecided.has(voter)) contest.undecided.set(voter, weight);
    const lines = contest.casts.flatMap(({ choice }) => (choice ? sourcesOf(history, choice).flatMap(linesOf) : []));
    return { ...contest, lines: [...new Set(lines)].toSorted((a, b) => a - b), isStable: i < known.length };
  });
  return alignments
    .filter(({ lines }) => lines.length > 0)
    .toSorted((a, b) => (a.lines.at(-1) ?? 0) - (b.lines.at(-1) ?? 0));
}

function asBallot({ bullets, ...fields }: Entry<Claim>): EntryBallot {
  return { ...fields, described: bullets.flatMap(({ source }) => (source ? linesOf(source) : [])) };
}

/** Shared words count for a match, under any field. One field read from different lines counts against it. */
function affinity(history: History, a: EntryBallot, b: EntryBallot): number {
  const others = sourcesOf(history, b);
  return ENTRY_FIELDS[history].reduce((score, field) => {
    const [mine, theirs] = [a[field]?.source, b[field]?.source];
    if (!mine) return score;
    if (others.some((other) => overlap(mine, other))) return score + 1;
    return theirs && theirs.line !== mine.line ? score - 0.6 : score;
  }, 0);
}
