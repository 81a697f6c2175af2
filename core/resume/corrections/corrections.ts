import type { Claim, Entry, History, Verdict } from '../schema';

/** A person's word on one value. It names the value by its place, so it holds whatever a later vote says. */
export interface Edit {
  place: string;
  /** `null` removes the value. */
  claim: Claim | null;
}

/** A job or a degree that a person has touched. */
export interface HeldEntry {
  place: string;
  history: History;
  /** As it was voted then. This finds it again in a later vote, and stands in for it if that vote drops it. */
  entry: Entry<Verdict>;
  isRemoved?: boolean;
}

export interface Corrections {
  edits: Edit[];
  entries: HeldEntry[];
}

export const NO_CORRECTIONS: Corrections = { edits: [], entries: [] };

/** Without a claim, the value is left to the vote again. */
export function withEdit({ edits, entries }: Corrections, place: string, claim?: Claim | null): Corrections {
  return {
    edits: claim === undefined ? edits.filter((edit) => edit.place !== place) : upsert(edits, { place, claim }),
    entries,
  };
}

/** An entry that a person added and never wrote in is not worth restoring, so removing it forgets it. */
export function withEntry({ edits, entries }: Corrections, held: HeldEntry): Corrections {
  const isBlank =
    Object.values(held.entry).flat().length === 0 && !edits.some(({ place }) => place.startsWith(held.place));
  return {
    edits,
    entries: held.isRemoved && isBlank ? entries.filter(({ place }) => place !== held.place) : upsert(entries, held),
  };
}

export const newEntry = (history: History): HeldEntry => ({
  place: `${history}+${crypto.randomUUID().slice(0, 8)}`,
  history,
  entry: { bullets: [] },
});

function upsert<T extends { place: string }>(items: T[], item: T): T[] {
  const index = items.findIndex(({ place }) => place === item.place);
  return index < 0 ? [...items, item] : items.with(index, item);
}
