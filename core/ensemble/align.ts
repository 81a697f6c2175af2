import { ENTRY_FIELDS, type History, type Source } from '../resume/schema';
import type { Cast, EntryBallot } from './ballot';

/** One job or degree, as each voter read it. `null` is a model's vote that there is no such entry. */
export type Readings = Cast<EntryBallot | null>[];

/** Matches entries across voters by the words they point to, so their order does not matter. */
export function alignEntries(history: History, lists: Cast<EntryBallot[]>[]): Readings[] {
  const groups: Cast<EntryBallot>[][] = [];
  for (const { voter, choice: entries } of lists) {
    const open = new Set(entries);
    const pairs = groups.flatMap((group) =>
      entries.map((entry) => ({
        group,
        entry,
        score: Math.max(...group.map(({ choice }) => affinity(history, choice, entry))),
      })),
    );
    for (const { group, entry, score } of pairs.toSorted((a, b) => b.score - a.score)) {
      if (score > 0 && group.at(-1)?.voter !== voter && open.delete(entry)) group.push({ voter, choice: entry });
    }
    groups.push(...[...open].map((choice) => [{ voter, choice }]));
  }
  const firstLine = (group: Readings): number => linesOf(history, group)[0] ?? 0;
  return groups
    .map((group) =>
      lists
        .map(({ voter }) => group.find((cast) => cast.voter === voter) ?? { voter, choice: null })
        .filter(({ voter, choice }) => choice ?? voter.kind === 'model'),
    )
    .toSorted((a, b) => firstLine(a) - firstLine(b));
}

/** The lines that an entry's fields were read from, in order. */
export function linesOf(history: History, readings: Readings): number[] {
  const sources = readings.flatMap(({ choice }) => (choice ? sourcesOf(history, choice) : []));
  return [...new Set(sources.map(({ line }) => line))].toSorted((a, b) => a - b);
}

function sourcesOf(history: History, entry: EntryBallot): Source[] {
  return ENTRY_FIELDS[history].flatMap((field) => entry[field]?.source ?? []);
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

function overlap(a: Source, b: Source): boolean {
  return a.line === b.line && a.column < b.column + b.text.length && b.column < a.column + a.text.length;
}
