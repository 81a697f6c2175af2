import { type Entry, HISTORIES, type History, type Verdict } from '../../resume/schema';
import type { Field, Scan } from '../field';
import { historyAddedBy } from '../match/histories';
import { match, type Remembered } from '../match/match';
import { type Match, type Slot, slotOf } from '../match/slots';
import { wordsOf } from '../match/words';
import type { Answer } from './answer';
import { type Candidate, partAnswer, slotAnswers } from './answers';
import { accepts, agrees, spellingFor } from './fit';
import { phoneNumber } from './phones';
import { assignRows, type Row } from './rows';

export interface Item {
  field: Field;
  match?: Match;
  /** The job or degree that its row is for. */
  entry?: Entry<Verdict>;
  answer?: Answer;
  /** The answer as this field takes it. */
  text?: string;
}

/** The entries of a list that have no row yet, and the button that adds one. */
export interface Shortfall {
  history: History;
  missing: number;
  adder?: number;
}

export interface Plan {
  items: Item[];
  shortfalls: Shortfall[];
}

/** What the resume says to each field of a form, whatever the field holds now. The `saved` entries need no row. */
export function plan(
  { fields, adders }: Pick<Scan, 'fields' | 'adders'>,
  candidate: Candidate,
  remembered?: Remembered,
  saved: Entry<Verdict>[] = [],
): Plan {
  const matches = match(fields, remembered);
  const bySlot = slotAnswers(candidate);
  const code = fields.find((field) => slotOf(matches.get(field)) === 'phoneCountry');
  if (code && bySlot.phoneCountry && agrees(code.value, bySlot.phoneCountry))
    bySlot.phone = phoneNumber(candidate.resume.basics.phone, true);
  // The text stands in for a file that cannot be attached.
  if (candidate.file && [...matches.values()].some((each) => slotOf(each) === 'resumeFile')) delete bySlot.resumeText;

  const answers = new Map<Field, Answer | undefined>();
  for (const [field, each] of matches) if ('slot' in each) answers.set(field, bySlot[each.slot]);
  const entryOf = new Map<Field, Entry<Verdict>>();
  const shortfalls = HISTORIES.flatMap((history) => {
    const rows = rowsOf(matches, history);
    const adder = adders.findLast((each) => historyAddedBy(each, fields) === history);
    const unsaved = candidate.resume[history].filter((entry) => !saved.includes(entry));
    const { entries, missing } = assignRows(rows, unsaved, adder?.listed);
    rows.forEach((row, index) => {
      const entry = entries[index];
      if (!entry) return;
      for (const { field, part } of row) {
        entryOf.set(field, entry);
        answers.set(field, partAnswer(entry, part, field));
      }
    });
    return missing > 0 && (adder || rows.length > 0) ? [{ history, missing, adder: adder?.id }] : [];
  });

  const items = fields.map((field) => {
    const answer = answers.get(field);
    const isTaken = field.kind !== 'file' || (candidate.file && accepts(field, candidate.file));
    return {
      field,
      match: matches.get(field),
      entry: entryOf.get(field),
      answer,
      text: answer && isTaken ? spellingFor(answer, field) : undefined,
    };
  });
  return { items, shortfalls };
}

function rowsOf(matches: Map<Field, Match>, history: History): Row[] {
  const rows: Row[] = [];
  for (const [field, each] of matches)
    if ('history' in each && each.history === history) (rows[each.row] ??= []).push({ field, part: each.part });
  return rows;
}

export const itemFor = ({ items }: Plan, slot: Slot): Item | undefined =>
  items.find((item) => slotOf(item.match) === slot);

/** "Marchetti, Odile", but not "Odile Marchetti, PhD". */
const SURNAME_FIRST = /^([^\s,]+), *(.+)$/s;

/** The name of another person whom the form already holds. A nickname or a second email alone is no other person. */
export function strangerIn(planned: Plan, { resume }: Candidate): string | undefined {
  const held = (slot: Slot): string =>
    planned.items.find(({ field, match: each }) => slotOf(each) === slot && field.value)?.field.value ?? '';
  const own = new Set(wordsOf(resume.basics.name?.value ?? '').split(' '));
  const differs = (name: string): boolean =>
    name !== '' &&
    !wordsOf(name)
      .split(' ')
      .some((word) => own.has(word));
  const [first = '', ...rest] = held('fullName').replace(SURNAME_FIRST, '$2 $1').split(' ');
  const [given, family] = [held('firstName') || first, held('lastName') || rest.join(' ')];
  const hasOtherEmail =
    held('email') !== '' && held('email').toLowerCase() !== resume.basics.email?.value.toLowerCase();
  return differs(family) || (differs(given) && hasOtherEmail) ? `${given} ${family}`.trim() : undefined;
}
