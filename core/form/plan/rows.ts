import type { Entry, Verdict } from '../../resume/schema';
import { squash } from '../../resume/text';
import type { Field } from '../field';
import { isAnchor } from '../match/histories';
import type { Part } from '../match/slots';
import { OFFERED_BELOW } from './answer';
import { partAnswer } from './answers';
import { agrees } from './fit';

export type Row = { field: Field; part: Part }[];

interface Assignment {
  entries: (Entry<Verdict> | undefined)[];
  /** How many entries found no row. */
  missing: number;
}

/**
 * The entry for each row. A row that names one of the resume's entries keeps it, a row that names something else is
 * left as it is, and the empty rows take the other entries in order, less those that are `listed` as saved.
 */
export function assignRows(rows: Row[], entries: Entry<Verdict>[], listed = ''): Assignment {
  const pairs = rows.flatMap((row) => entries.map((entry) => ({ row, entry, score: likeness(row, entry) })));
  const assigned = new Map<Row, Entry<Verdict>>();
  const free = new Set(entries);
  for (const { row, entry, score } of pairs.toSorted((a, b) => b.score - a.score)) {
    if (score > 0 && !assigned.has(row) && free.delete(entry)) assigned.set(row, entry);
  }
  const savedText = squash(listed);
  const degreesAt = new Map<string | undefined, number>();
  for (const { institution } of entries)
    degreesAt.set(institution?.value, (degreesAt.get(institution?.value) ?? 0) + 1);
  const rest = [...free].filter(({ company, title, institution, degree }) => {
    const names = [company, title, institution, degree].filter((name) => name !== undefined);
    // A saved row may name a degree by its level, so the school is enough where the resume has it once.

    const telling = institution && degreesAt.get(institution.value) === 1 ? [institution] : names;
    const isSaved = telling.every(({ value }) => savedText.includes(squash(value)));
    return !isSaved && names.some(({ confidence }) => confidence >= OFFERED_BELOW);
  });
  const isEmpty = (row: Row): boolean => !row.some(({ field, part }) => isAnchor(part) && field.value);
  const byRow = rows.map((row) => assigned.get(row) ?? (isEmpty(row) ? rest.shift() : undefined));
  return { entries: byRow, missing: rest.length };
}

/** How many of a row's values are the entry's. The same title at another employer is another job. */
function likeness(row: Row, entry: Entry<Verdict>): number {
  const held = row.filter(({ field }) => field.value);
  const alike = held.filter(({ field, part }) => {
    const answer = partAnswer(entry, part, field);
    return answer && (agrees(field.value, answer) || (isAnchor(part) && overlaps(field.value, answer.spellings[0])));
  });
  const place = held.find(({ part }) => part === 'company' || part === 'institution');
  const isNamed = place ? alike.includes(place) : alike.some(({ part }) => isAnchor(part));
  return isNamed ? alike.length : 0;
}

/** "Tern Labs" and "Tern Labs, Inc." */
const overlaps = (one: string, other = ''): boolean =>
  squash(one).startsWith(squash(other)) || squash(other).startsWith(squash(one));
