import {
  BASIC_FIELDS,
  type Claim,
  type Consensus,
  type Entry,
  ENTRY_FIELDS,
  type Field,
  HISTORIES,
  type History,
  inReadingOrder,
  type List,
  LISTS,
  type Verdict,
} from '../schema';
import { squash } from '../text';
import type { Corrections, Edit, HeldEntry } from './corrections';
import { placeEntries } from './entries';
import { createPlacer } from './places';

/** One value as a person checks it. A field with nothing in it has a cell too. */
export interface Cell {
  /** Such as `basics/email`, `skills/sql` or `work@9/title`. It stays the same from one vote to the next. */
  place: string;
  field: Field;
  /** What the vote says. */
  voted?: Verdict;
  /** The vote left this skill out. */
  isLost?: boolean;
  isEdited: boolean;
  /** What stands, after the person has had their word. */
  verdict?: Verdict;
  /** The job or the degree that it is part of. */
  within?: HeldEntry;
}

export interface Card extends HeldEntry {
  fields: Cell[];
  bullets: Cell[];
}

/** A vote and its corrections, laid side by side. */
export type Sheet = Record<'basics' | List, Cell[]> & Record<History, Card[]>;

export function sheetOf(resume: Consensus, { edits, entries }: Corrections): Sheet {
  const claims = new Map(edits.map(({ place, claim }) => [place, claim]));
  const lost = new Set(resume.lostSkills);

  function cell(place: string, field: Field, voted?: Verdict, within?: HeldEntry): Cell {
    const [claim, isLost] = [claims.get(place), voted && lost.has(voted)];
    const verdict = claim === undefined ? (isLost ? undefined : voted) : claim ? checked(claim, voted) : undefined;
    return { place, field, voted, isLost, isEdited: claim !== undefined, verdict, within };
  }

  /** The voted items, then those that only the person has. */
  function items(field: List | 'bullets', voted: Verdict[], within?: HeldEntry): Cell[] {
    const freePlace = createPlacer();
    const byPlace = new Map<string, Verdict | undefined>(
      voted.map((item) => [freePlace(itemPlace(field, item, within)), item]),
    );
    const isAdded = ({ place, claim }: Edit): boolean =>
      claim !== null && place.startsWith(listPlace(field, within)) && !byPlace.has(place);
    for (const { place } of edits.filter(isAdded)) byPlace.set(place, undefined);
    return [...byPlace].map(([place, item]) => cell(place, field, item, within));
  }

  const cards = (history: History): Card[] =>
    placeEntries(history, resume[history], entries).map((held) => ({
      ...held,
      fields: ENTRY_FIELDS[history].map((field) => cell(`${held.place}/${field}`, field, held.entry[field], held)),
      bullets: items('bullets', held.entry.bullets, held),
    }));

  return {
    basics: BASIC_FIELDS.map((field) => cell(`basics/${field}`, field, resume.basics[field])),
    work: cards('work'),
    education: cards('education'),
    skills: items('skills', lost.size > 0 ? [...resume.skills, ...lost].toSorted(inReadingOrder) : resume.skills),
    languages: items('languages', resume.languages),
    certifications: items('certifications', resume.certifications),
  };
}

const listPlace = (field: Field, within?: HeldEntry): string => (within ? `${within.place}/${field}/` : `${field}/`);

/** A skill is known by its name. A point of a description can gain or lose lines, so it is known by its first. */
export function itemPlace(field: Field, { value, source }: Claim, within?: HeldEntry): string {
  return listPlace(field, within) + (field === 'bullets' && source ? `@${source.line}` : squash(value));
}

/** The votes stay with a corrected value, for the audit trail, and what they chose becomes a runner-up. */
function checked(claim: Claim, voted?: Verdict): Verdict {
  const readings = voted ? [{ value: voted.value, source: voted.source }, ...voted.runnersUp] : [];
  return {
    value: claim.value,
    source: claim.source,
    confidence: 1,
    votes: voted?.votes ?? [],
    runnersUp: readings.filter(({ value }) => value !== claim.value),
    settled: true,
    disputed: false,
    checked: true,
  };
}

/** Every cell, but for those of removed entries. */
export function cellsOf(sheet: Sheet): Cell[] {
  const cards = HISTORIES.flatMap((history) => sheet[history]).filter(({ isRemoved }) => !isRemoved);
  return [
    ...sheet.basics,
    ...cards.flatMap(({ fields, bullets }) => [...fields, ...bullets]),
    ...LISTS.flatMap((list) => sheet[list]),
  ];
}

/** The resume as it stands, which is what fills forms and is exported. */
export function resumeOf(sheet: Sheet): Consensus {
  const fields = (cells: Cell[]): Record<string, Verdict> =>
    Object.fromEntries(cells.flatMap(({ field, verdict }) => (verdict ? [[field, verdict]] : [])));
  const list = (cells: Cell[]): Verdict[] => cells.flatMap(({ verdict }) => verdict ?? []);
  // One skill can have been corrected into another.
  const distinct = (cells: Cell[]): Verdict[] => [...new Map(list(cells).map((item) => [item.value, item])).values()];
  const entries = (cards: Card[]): Entry<Verdict>[] =>
    cards
      .filter((card) => !card.isRemoved && list([...card.fields, ...card.bullets]).length > 0)
      .map((card) => ({ ...fields(card.fields), bullets: list(card.bullets) }));
  const lostSkills = sheet.skills.flatMap(({ isLost, verdict, voted }) => (isLost && !verdict && voted) || []);
  return {
    basics: fields(sheet.basics),
    work: entries(sheet.work),
    education: entries(sheet.education),
    skills: distinct(sheet.skills),
    languages: distinct(sheet.languages),
    certifications: distinct(sheet.certifications),
    ...(lostSkills.length > 0 && { lostSkills }),
  };
}

/** Where a person has overruled the vote. `null` stands for no value. */
export interface Change {
  place: string;
  from: string | null;
  to: string | null;
}

export function changesOf(sheet: Sheet): Change[] {
  const removed = HISTORIES.flatMap((history) => sheet[history])
    .filter(({ isRemoved }) => isRemoved)
    .flatMap(({ fields, bullets }) => [...fields, ...bullets].map((cell) => ({ ...cell, verdict: undefined })));
  return [...cellsOf(sheet), ...removed]
    .map(({ place, voted, isLost, verdict }) => ({
      place,
      from: isLost ? null : (voted?.value ?? null),
      to: verdict?.value ?? null,
    }))
    .filter(({ from, to }) => from !== to);
}
