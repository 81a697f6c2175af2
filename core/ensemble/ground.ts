import type { Document } from '../document/document';
import { readBullets } from '../reader/bullets';
import { findDates, parseDate } from '../resume/dates';
import { DEPARTMENTS } from '../resume/departments';
import { isPhone, normalisePhone } from '../resume/phones';
import { type Claim, ENTRY_FIELDS, type EntryField, type History, type Source } from '../resume/schema';
import { foldSkill } from '../resume/skills';
import { singleSpaced, squash } from '../resume/text';
import type { Ballot, EntryBallot } from './ballot';
import type { Locator } from './locate';
import type { Topic } from './prompts';
import { type EntryReply, parseReply, replies } from './replies';

/** The part of a document that a voter was shown. Its claims must be found there. */
export interface Scope {
  document: Document;
  locate: Locator;
  lines: number[];
}

/** Lines further apart than this are not in the same entry's heading. */
const ENTRY_REACH = 5;

/** Turns a model's reply into a ballot. Every value is the document's own words; one that is not there abstains. */
export function ground(topic: Topic, reply: string, scope: Scope): Ballot {
  switch (topic) {
    case 'contact': {
      const { name, email, phone } = parseReply(reply, replies.contact);
      return {
        basics: {
          name: claimOf(name, scope, (text) => (/[\d@]/.test(text) ? undefined : singleSpaced(text))),
          email: claimOf(email, scope, (text) => (text.includes('@') ? text.replace(/\s/g, '') : undefined)),
          phone: claimOf(phone, scope, (text) => (isPhone(text) ? normalisePhone(text) : undefined)),
        },
      };
    }
    case 'department': {
      const { department } = parseReply(reply, replies.department);
      const value = DEPARTMENTS.find((known) => squash(known) === squash(department ?? ''));
      return { basics: { department: value && { value } } };
    }
    case 'skills':
      return {
        skills: parseReply(reply, replies.skills).skills.flatMap((skill) => claimOf(skill, scope, foldSkill) ?? []),
      };
    case 'work':
      return { work: groundEntries('work', parseReply(reply, replies.work).work, scope) };
    case 'education':
      return { education: groundEntries('education', parseReply(reply, replies.education).education, scope) };
  }
}

function claimOf(
  text: string | null,
  scope: Scope,
  normalise: (text: string) => string | undefined,
): Claim | null | undefined {
  if (text === null) return null;
  const source = find(text, scope)[0];
  const value = source && normalise(source.text);
  return value ? { value, source } : undefined;
}

function find(text: string, { locate, lines }: Scope): Source[] {
  return locate(text).filter(({ line }) => lines.includes(line));
}

export function groundEntries(history: History, entries: EntryReply[], scope: Scope): EntryBallot[] {
  const grounded = entries.flatMap((entry) => groundEntry(history, entry, scope) ?? []);
  // A small model in a loop repeats an entry.
  return [...new Map(grounded.map((entry) => [JSON.stringify({ ...entry, bullets: [] }), entry])).values()];
}

/** A title or a year can stand in several entries, so the fields are taken from where they stand closest together. */
function groundEntry(history: History, reply: EntryReply, scope: Scope): EntryBallot | undefined {
  const fields = ENTRY_FIELDS[history].map((field) => ({ field, places: placesOf(field, reply[field], scope) }));
  const distance = (line: number, { source }: Placed): number => Math.abs(source.line - line);
  const spread = (line: number): number =>
    fields.reduce((sum, { places }) => sum + Math.min(ENTRY_REACH, ...places.map((place) => distance(line, place))), 0);
  const [anchor] = fields
    .filter(({ field }) => NAMING_FIELDS.has(field))
    .flatMap(({ places }) => places.map(({ source }) => source.line))
    .toSorted((a, b) => spread(a) - spread(b));
  if (anchor === undefined) return undefined;

  const described = scope.lines.filter((line) => line + 1 >= (reply.from ?? Infinity) && line + 1 <= (reply.to ?? 0));
  const entry: EntryBallot = {
    bullets: readBullets(
      scope.document,
      described.filter((line) => line > anchor),
    ),
  };
  for (const { field, places } of fields) {
    const [nearest] = places.toSorted((a, b) => distance(anchor, a) - distance(anchor, b));
    // An employer or a school can head several entries.
    const shared = field === 'company' || field === 'institution';
    if (!reply[field]) entry[field] = null;
    else if (nearest && (shared || distance(anchor, nearest) <= ENTRY_REACH)) entry[field] = nearest;
  }
  return entry;
}

type Placed = Claim & { source: Source };

const NAMING_FIELDS = new Set<EntryField>(['title', 'company', 'degree', 'institution']);

function placesOf(field: EntryField, text: string | null | undefined, scope: Scope): Placed[] {
  if (!text) return [];
  if (field === 'start' || field === 'end') return placesOfDate(text, scope);
  return find(text, scope).map((source) => ({ value: singleSpaced(source.text), source }));
}

/** The date is read again from the document, so a model can neither drop its month nor add one. */
function placesOfDate(text: string, { document, lines }: Scope): Placed[] {
  const claimed = parseDate(text);
  if (!claimed) return [];
  return lines.flatMap((line) =>
    findDates(document.lines[line]?.text ?? '')
      .filter(({ value }) => value.startsWith(claimed) || claimed.startsWith(value))
      .map(({ value, ...place }) => ({ value, source: { line, ...place } })),
  );
}
