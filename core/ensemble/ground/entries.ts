import { opensInMidSentence } from '../../reader/bullets';
import { findPeriods, type FoundDate, parseDate } from '../../resume/dates';
import {
  type Claim,
  ENTRY_FIELDS,
  type EntryField,
  type History,
  linesOf,
  overlap,
  SHARED_FIELDS,
  type Source,
} from '../../resume/schema';
import { hasBullet, singleSpaced } from '../../resume/text';
import { type EntryBallot, sourcesOf } from '../vote/ballot';
import { find, type Scope } from './locate';
import type { EntryReply, Range } from './replies';

/** Lines further apart than this are not in the same entry's heading. */
const ENTRY_REACH = 5;
const NAMING_FIELDS = new Set<EntryField>(['title', 'company', 'degree', 'institution']);

type Placed = Claim & { source: Source };

export function groundEntries(
  history: History,
  replies: (EntryReply | undefined)[] | undefined,
  scope: Scope,
): EntryBallot[] | undefined {
  if (!replies) return undefined;
  const grounded = replies.flatMap((reply) => (reply && groundEntry(history, reply, scope)) ?? []);
  // A small model in a loop repeats itself.
  const entries = [...new Map(grounded.map((entry) => [JSON.stringify({ ...entry, described: [] }), entry])).values()];

  // A line of description belongs to the entry above it, whichever one the model gave it to.
  const heads = entries.map((entry) => sourcesOf(history, entry).map(({ line }) => line));
  const ends = heads.map((lines) => Math.max(...lines));
  const headLines = new Set(heads.flat());
  const described = withWrappedLines(
    entries.flatMap((entry) => entry.described ?? []),
    scope,
  );
  const below = new Map(ends.map((end): [number, number[]] => [end, []]));
  let above: number[] | undefined;
  for (const line of [...new Set([...ends, ...described])].toSorted((a, b) => a - b)) {
    above = below.get(line) ?? above;
    if (!headLines.has(line)) above?.push(line);
  }
  return entries.map((entry, i) => {
    const own = below.get(ends[i]!) ?? [];
    const saidNone = entry.described?.length === 0;
    // A range that misses, such as one on the title's own line, is no vote against the description.
    return { ...entry, described: own.length > 0 || saidNone ? own : undefined };
  });
}

/** A range that starts or ends in mid-sentence stands for the whole sentence. */
function withWrappedLines(described: number[], { document, lines }: Scope): number[] {
  const isWrapped = (line: number): boolean =>
    lines.has(line - 1) && lines.has(line) && opensInMidSentence(document.lines[line]?.text ?? '');
  const whole = new Set(described);
  for (const line of whole) {
    if (isWrapped(line)) whole.add(line - 1);
    if (isWrapped(line + 1)) whole.add(line + 1);
  }
  return [...whole];
}

/** The lines of a range, which counts from 1. A range that leaves the lines that the model was shown has none. */
export function linesIn({ from, to = from }: Range, { lines }: Scope): number[] | undefined {
  if (from === null) return [];
  if (from === undefined || to === null || to === undefined || !lines.has(from - 1) || !lines.has(to - 1) || to < from)
    return undefined;
  return [...lines].filter((line) => line >= from - 1 && line < to);
}

/** The published method has a model retype the description, which must then be found line by line. */
function describedBy(reply: EntryReply, scope: Scope): number[] | undefined {
  if (!reply.description) return linesIn(reply, scope);
  const sources = reply.description.flatMap((point) => (point ? find(point, scope).slice(0, 1) : []));
  return sources.length > 0 || reply.description.length === 0 ? sources.flatMap(linesOf) : undefined;
}

/** A title or a year can stand in several entries, so the fields are taken from where they stand closest together. */
export function groundEntry(history: History, reply: EntryReply, scope: Scope): EntryBallot | undefined {
  const periods = placesOfPeriod(reply, scope);
  const fields = ENTRY_FIELDS[history].map((field) => ({
    field,
    places:
      field === 'start' || field === 'end'
        ? periods.flatMap((period) => period[field] ?? [])
        : placesOf(reply[field], scope),
  }));
  const distance = (line: number, { source }: Placed): number => Math.abs(source.line - line);
  const linesOfFields = fields.map(({ places }) => new Set(places.map(({ source }) => source.line)));
  const spread = (line: number): number => linesOfFields.reduce((sum, lines) => sum + stepsTo(lines, line), 0);
  const [anchor] = fields
    .filter(({ field }) => NAMING_FIELDS.has(field))
    .flatMap(({ places }) => places.map(({ source }) => source.line))
    .toSorted((a, b) => spread(a) - spread(b));
  if (anchor === undefined) return undefined;

  const entry: EntryBallot = { described: describedBy(reply, scope) };
  for (const { field, places } of fields) {
    const [nearest] = places.toSorted((a, b) => distance(anchor, a) - distance(anchor, b));
    if (reply[field] === null) entry[field] = null;
    else if (nearest && (SHARED_FIELDS.includes(field) || distance(anchor, nearest) <= ENTRY_REACH))
      entry[field] = nearest;
  }
  for (const field of [...NAMING_FIELDS].filter((each) => isMisfit(each, entry, scope))) delete entry[field];
  // Otherwise it would be shown, and filled, twice.
  if (entry.degree?.source && entry.subject?.source && overlap(entry.degree.source, entry.subject.source))
    entry.subject = null;
  return { ...entry, ...wholePeriodOf(entry, scope) };
}

/** One end of a period, where the reply says that there is no other, stands for the whole of it. */
function wholePeriodOf({ start, end }: EntryBallot, { document }: Scope): Pick<EntryBallot, 'start' | 'end'> {
  const given = (start === null ? end : end === null ? start : undefined)?.source;
  if (!given) return {};
  const period = findPeriods(document.lines[given.line]?.text ?? '').find((each) =>
    [each.start, each.end].some((date) => date?.column === given.column),
  );
  return period?.start && period.end
    ? { start: placed(period.start, given.line), end: placed(period.end, given.line) }
    : {};
}

const placed = ({ value, column, text }: FoundDate, line: number): Placed => ({
  value,
  source: { line, column, text },
});

/** How far a line is from the nearest of some others, up to an entry's reach. */
function stepsTo(lines: Set<number>, line: number): number {
  let steps = 0;
  while (steps < ENTRY_REACH && !lines.has(line - steps) && !lines.has(line + steps)) steps++;
  return steps;
}

/** Words that the reply also gives for the place, for another name or as a point of the description name nothing. */
function isMisfit(field: EntryField, entry: EntryBallot, { document }: Scope): boolean {
  const { source } = entry[field] ?? {};
  if (!source) return false;
  if (entry.described?.includes(source.line) && hasBullet(document.lines[source.line]?.text ?? '')) return true;
  return [...NAMING_FIELDS, 'location' as const].some((other) => {
    const theirs = other !== field && entry[other]?.source;
    return theirs && theirs.text === source.text && overlap(theirs, source);
  });
}

function placesOf(text: string | null | undefined, scope: Scope): Placed[] {
  return text ? find(text, scope).map((source) => ({ value: singleSpaced(source.text), source })) : [];
}

/**
 * The document's periods that agree best with the reply, each with only the ends that agree. They are read again from
 * their own words, so a model can neither drop a month, nor add one, nor take one end from another job.
 */
function placesOfPeriod(reply: EntryReply, { document, lines }: Scope): { start?: Placed; end?: Placed }[] {
  const claimed = { start: parseDate(reply.start ?? ''), end: parseDate(reply.end ?? '') };
  const agreeing = [...lines].flatMap((line) =>
    findPeriods(document.lines[line]?.text ?? '').map((period) => {
      const [start, end] = (['start', 'end'] as const).map((side) => {
        const [said, found] = [claimed[side], period[side] ?? period.only];
        if (!said || !found || !(found.value.startsWith(said) || said.startsWith(found.value))) return undefined;
        return placed(found, line);
      });
      return { start, end };
    }),
  );
  const whole = agreeing.filter(({ start, end }) => start && end);
  return whole.length > 0 ? whole : agreeing;
}
