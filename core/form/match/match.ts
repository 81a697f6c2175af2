import { countryCodeOf } from '../../resume/countries';
import { distinctBy } from '../../resume/distinct';
import { type Field, type Kind, type Scan, takesLines } from '../field';
import { historyAddedBy, matchHistories } from './histories';
import { limitOf, servesOtherPurpose } from './off-limits';
import { ownFields } from './ownership';
import { isLegal, isName } from './people';
import { isGuess, type Meaning, type Meanings, recognise } from './recognise';
import type { Match, Slot } from './slots';
import { resumeUpload } from './upload';
import { anywhere, askedBy, wordsOf, wordsOfName } from './words';

/** The slots that a user has picked for a site's fields, by each field's key. */
export type Remembered = Record<string, Slot>;

/** Many pages make up their ids at each visit, and a heading may name the candidate, so the label alone is the key. */
export const keyOf = ({ kind, label, nearby, hint, names }: Field): string =>
  `${kind}|${wordsOf(label || nearby || hint) || names.join()}`;

const CURRENT = anywhere('current\\w*|present|aktuell\\w*|derzeit\\w*|actuel\\w*|actual');
const HIGHEST = anywhere('highest|hochster');
const LATEST = anywhere('recent\\w*|latest|last|previous');
const CONFIRMS = anywhere(
  'confirm\\w*|re ?(?:type|enter)|repeat|verify|again|bestatig\\w+|wiederhol\\w+|repet\\w+|repit\\w+',
);
const PHONE = /phone|tel[eé]fon|mobil/i;
const MOBILE = /mobil|cell|handy|portable|movil|celular/;

/** No row of a list has these, so a heading that runs on too far does not hide them. */
const NEVER_IN_A_ROW = new Set<Meaning | undefined>(['linkedin', 'github', 'skills', 'resumeText']);
/** An employer's own questions often ask for these a second time. */
const ASKED_TWICE = /^(?:linkedin|github|website|location|city|country|region|current\w+|last(?:Company|Title))$/;
const ASKED_BY_SIDE_FORMS = /^(?:email|name|(?:full|first|last)Name|phone|location)$/;
const NOT_FROM_A_LIST = /Name$|^(?:email|street|summary|headline|resumeText)$/;
const TAKE_NO_TEXT = new Set<Kind>(['file', 'checkbox', 'question']);

/** Only a table of people asks about a person this often. Each such field is weighed against all the others. */
const MOST_MEANINGS = 200;

/** What each field asks for. A field that is in doubt has no match. */
export function match(fields: Field[], remembered: Remembered = {}): Map<Field, Match> {
  const open = fields.filter((field) => !limitOf(field) && !servesOtherPurpose(field));
  const rows = matchHistories(open);
  const meanings: Meanings = new Map();
  for (const field of open.filter(({ kind }) => !TAKE_NO_TEXT.has(kind))) {
    if (meanings.size === MOST_MEANINGS) break;
    const meaning = recognise(field);
    const isOfNoRow = NEVER_IN_A_ROW.has(meaning) || HIGHEST.test(wordsOf(field.label || field.nearby));
    if (meaning && (!rows.has(field) || isOfNoRow)) meanings.set(field, meaning);
  }
  dropSideForms(meanings);
  const upload = resumeUpload(fields.filter((field) => !limitOf(field) || limitOf(field) === 'sensitive'));
  const own = ownFields(fields, meanings, upload);
  for (const field of meanings.keys()) if (!own.has(field)) meanings.delete(field);
  dropOutdoneGuesses(meanings);
  const slots = [...meanings.keys()].flatMap((field) => {
    const slot = settle(field, fields, meanings);
    return slot && suits(slot, field) ? [{ field, slot }] : [];
  });

  const matches = new Map<Field, Match>();
  for (const [field, row] of rows) if (row) matches.set(field, row);
  for (const { field, slot } of slots.filter((each) => isItsPlace(each, slots))) matches.set(field, { slot });
  if (upload) matches.set(upload, { slot: 'resumeFile' });
  for (const field of distinctBy(
    open.filter((each) => !matches.has(each)),
    keyOf,
  )) {
    const slot = remembered[keyOf(field)];
    if (slot) matches.set(field, { slot });
  }
  return matches;
}

/** A small form beside a fuller one is a log-in, a newsletter, a search or a way to get in touch. */
function dropSideForms(meanings: Meanings): void {
  const fields = [...meanings.keys()];
  const askedIn = (form: number): string[] =>
    fields.flatMap((field) => (field.form === form && meanings.get(field)) || []);
  const withEmail = fields.filter((field) => meanings.get(field) === 'email').map(({ form }) => askedIn(form));
  const isSide = (form: number): boolean => {
    const asked = askedIn(form);
    const isOutdone = asked.includes('email') && withEmail.some((other) => other.length > asked.length);
    return asked.every((meaning) => (isOutdone ? ASKED_BY_SIDE_FORMS : /^(?:email|location)$/).test(meaning));
  };
  const side = fields.filter(({ form }) => isSide(form));
  if (side.length < fields.length) for (const field of side) meanings.delete(field);
}

/** A label that is only guessed at gives way to one that is understood. */
function dropOutdoneGuesses(meanings: Meanings): void {
  const understood = new Set([...meanings].flatMap(([field, meaning]) => (isGuess(field) ? [] : meaning)));
  for (const [field, meaning] of meanings)
    if (understood.has(meaning) && isGuess(field) && !CONFIRMS.test(wordsOf(askedBy(field)))) meanings.delete(field);
}

/** Decides what a word such as "Name", "Title" or "Address" means among these fields. */
function settle(field: Field, fields: Field[], meanings: Meanings): Slot | undefined {
  const meaning = meanings.get(field);
  const has = (other: Meaning): boolean => [...meanings.values()].includes(other);
  const [previous = field, next = field] = [-1, 1].map((side) => fields[fields.indexOf(field) + side]);
  const [before, after] = [meanings.get(previous), meanings.get(next)];
  const words = wordsOf(field.label || field.nearby || field.hint) || wordsOfName(field.names.join(' '));
  const isCurrent = CURRENT.test(words) && !LATEST.test(words);
  switch (meaning) {
    case 'name':
      if (isLegal(field)) return 'fullName';
      if (has('firstName')) return has('lastName') ? undefined : 'lastName';
      return has('lastName') ? 'firstName' : 'fullName';
    case 'company':
      return isCurrent ? 'currentCompany' : 'lastCompany';
    case 'title':
    case 'jobTitle':
      // On its own it is the vacancy, or Mr and Ms.
      if (isCurrent) return 'currentTitle';
      if (field.kind === 'select') return undefined;
      if (LATEST.test(words) || before === 'company') return 'lastTitle';
      // A form that goes on to "Current employer" would have said "Current title".
      return after === 'company' && !CURRENT.test(wordsOf(next.label || next.nearby)) ? 'lastTitle' : undefined;
    case 'address':
      if (has('street')) return undefined;
      return has('city') || has('cityLine') || (has('location') && has('postalCode')) ? 'street' : meaning;
    case 'country':
      return after === 'phone' && field.captions.slice(0, 2).some((caption) => PHONE.test(caption))
        ? 'phoneCountry'
        : meaning;
    case 'location':
      if (field.options.filter((option) => countryCodeOf(option)).length > 20) return 'country';
      // A short list of places is the employer's offices, and so is a bare "Standort".
      if ((field.kind === 'select' || /standort/.test(words)) && !isCurrent && !/\byour?\b/.test(words))
        return undefined;
      return !has('city') && has('postalCode') && (has('street') || has('address')) && words === 'ort'
        ? 'city'
        : meaning;
    default:
      return meaning;
  }
}

function suits(slot: Slot, field: Field): boolean {
  const { kind, type } = field;
  if (kind === 'locked') return isName(slot) || slot === 'email';
  if (slot === 'resumeText') return takesLines(field);
  if (type === 'email') return slot === 'email';
  if (['linkedin', 'github', 'website'].includes(slot)) return kind === 'text' || kind === 'textarea';
  if (type === 'url') return false;
  if (slot === 'phone') return kind === 'text' || kind === 'textarea';
  return !(kind === 'select' && NOT_FROM_A_LIST.test(slot));
}

interface Slotted {
  field: Field;
  slot: Slot;
}

/** A second box for the same thing is most often for someone else, or for another number. */
function isItsPlace({ field, slot }: Slotted, all: Slotted[]): boolean {
  if (field.kind === 'locked') return true;
  const rivals = all
    .filter((other) => other.slot === slot && other.field.kind !== 'locked')
    .map((other) => other.field);
  const asked = (each: Field): string => wordsOf(askedBy(each));
  if (slot === 'phone') {
    const rank = (each: Field): number => 2 * Number(each.isRequired) + Number(MOBILE.test(asked(each)));
    return field === rivals.toSorted((a, b) => rank(b) - rank(a))[0];
  }
  if (slot === 'email' && CONFIRMS.test(asked(field))) return true;
  const mayRepeat = ASKED_TWICE.test(slot) || isLegal(field);
  return field === rivals.find((rival) => !mayRepeat || asked(rival) === asked(field));
}

/** Whether the fields are a form, and not a candidate page's search box or its box for notes. */
export function isForm({ fields, adders }: Pick<Scan, 'fields' | 'adders'>): boolean {
  if (adders.some((adder) => historyAddedBy(adder))) return true;
  const searches = anywhere('search|filter|find|q|notes?|comments?|tags?|message');
  const typed = fields.filter(
    ({ kind, label, hint, names }) =>
      kind === 'text' && ![label, hint, ...names].some((text) => searches.test(wordsOfName(text))),
  );
  const isOpen = (field: Field): boolean => (field.kind === 'text' ? typed.includes(field) : field.kind !== 'locked');
  return typed.length > 1 || [...match(fields).keys()].some(isOpen);
}
