import {
  type Claim,
  type Entry,
  type EntryField,
  type History,
  overlap,
  SHARED_FIELDS,
  type Source,
  type Verdict,
} from '../schema';
import type { HeldEntry } from './corrections';
import { createPlacer } from './places';

/** From the field that voters place most alike. The shared ones are the last resort. */
const OWN_FIELDS: EntryField[] = ['start', 'end', 'title', 'degree', 'subject'];

/** The words that tell an entry from the others. */
function marksOf(entry: Entry<Claim>): Source[] {
  const sources = (fields: EntryField[]): Source[] => fields.flatMap((field) => entry[field]?.source ?? []);
  return sources(OWN_FIELDS).length > 0 ? sources(OWN_FIELDS) : sources(SHARED_FIELDS);
}

export const lineOf = (entry: Entry<Claim>): number | undefined => marksOf(entry)[0]?.line;

/**
 * A vote's entries, each with a place. One that stands on the words of a held entry takes that one's place, so that its
 * corrections follow it. A held entry that the vote lacks is put back where the document has it, or at the end.
 */
export function placeEntries(history: History, voted: Entry<Verdict>[], allHeld: HeldEntry[]): HeldEntry[] {
  const held = allHeld.filter((each) => each.history === history);
  const pairs = held.flatMap((old) => voted.map((entry) => ({ old, entry, shared: sharedMarks(old.entry, entry) })));
  const [unmatched, matches] = [new Set(held), new Map<Entry<Verdict>, HeldEntry>()];
  for (const { old, entry, shared } of pairs.toSorted((a, b) => b.shared - a.shared))
    if (shared > 0 && !matches.has(entry) && unmatched.delete(old)) matches.set(entry, old);

  const freePlace = createPlacer(held.map(({ place }) => place));
  const newPlace = (entry: Entry<Verdict>): string => freePlace(`${history}@${lineOf(entry)}`);
  const placed = voted.map((entry) => ({ ...(matches.get(entry) ?? { place: newPlace(entry), history }), entry }));
  for (const old of unmatched) {
    const next = placed.findIndex(({ entry }) => (lineOf(entry) ?? Infinity) > (lineOf(old.entry) ?? Infinity));
    placed.splice(next < 0 ? placed.length : next, 0, old);
  }
  return placed;
}

function sharedMarks(a: Entry<Claim>, b: Entry<Claim>): number {
  return marksOf(a).filter((mine) => marksOf(b).some((theirs) => overlap(mine, theirs))).length;
}
