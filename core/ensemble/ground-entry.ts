import { readBullets } from '../reader/bullets';
import { findPeriods, parseDate } from '../resume/dates';
import { type Claim, ENTRY_FIELDS, type EntryField, type History, type Source } from '../resume/schema';
import { singleSpaced } from '../resume/text';
import type { EntryBallot } from './ballot';
import { find, type Scope } from './locate';
import type { EntryReply } from './replies';

/** Lines further apart than this are not in the same entry's heading. */
const ENTRY_REACH = 5;
const NAMING_FIELDS = new Set<EntryField>(['title', 'company', 'degree', 'institution']);
/** An employer or a school can head several entries. */
const SHARED_FIELDS = new Set<EntryField>(['company', 'institution']);

type Placed = Claim & { source: Source };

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
  const spread = (line: number): number =>
    fields.reduce((sum, { places }) => sum + Math.min(ENTRY_REACH, ...places.map((place) => distance(line, place))), 0);
  const [anchor] = fields
    .filter(({ field }) => NAMING_FIELDS.has(field))
    .flatMap(({ places }) => places.map(({ source }) => source.line))
    .toSorted((a, b) => spread(a) - spread(b));
  if (anchor === undefined) return undefined;

  const described = scope.lines.filter(
    (line) => line > anchor && line + 1 >= (reply.from ?? Infinity) && line + 1 <= (reply.to ?? 0),
  );
  const entry: EntryBallot = { bullets: readBullets(scope.document, described) };
  for (const { field, places } of fields) {
    const [nearest] = places.toSorted((a, b) => distance(anchor, a) - distance(anchor, b));
    if (reply[field] === null) entry[field] = null;
    else if (nearest && (SHARED_FIELDS.has(field) || distance(anchor, nearest) <= ENTRY_REACH)) entry[field] = nearest;
  }
  return entry;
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
  const agreeing = lines.flatMap((line) =>
    findPeriods(document.lines[line]?.text ?? '').map((period) => {
      const [start, end] = (['start', 'end'] as const).map((side) => {
        const [said, found] = [claimed[side], period[side] ?? period.only];
        if (!said || !found || !(found.value.startsWith(said) || said.startsWith(found.value))) return undefined;
        return { value: found.value, source: { line, column: found.column, text: found.text } };
      });
      return { start, end };
    }),
  );
  const whole = agreeing.filter(({ start, end }) => start && end);
  return whole.length > 0 ? whole : agreeing;
}
