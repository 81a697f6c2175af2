import type { Field } from '../field';
import type { Slot } from './slots';
import { AUTOCOMPLETE, type Vague, WORDING } from './wording';
import { anywhere, coreOf, lookUp, plainOf, whole, wordsOf, wordsOfName } from './words';

export type Meaning = Slot | Vague;

/** Words that turn a thing into another one: a second email, a former name, the place where one would like to work. */
const QUALIFIED = anywhere(
  'second|2nd|secondary|alternat\\w+|additional|other|backup|previous|former|maiden|nick ?name|preferred|desired|office',
  'work|business|company|employer|school|fax|ext|extension|user ?name|line 2|apartment|area code|search|filter|not|different',
  'kana|katakana|kanji|furigana|native|local|phonetic|pronunciation|arabic|chinese|skype|whatsapp|twitter|facebook|initials?',
  'zweite\\w*|weitere\\w*|geschaftlich|dienstlich|gewunschte\\w*|autre|secondaire|souhaite\\w*|otr[oa]|segundo|deseado',
);
const REASSURING = /\b(?:including|incl|with|include) (?:the |your )?(?:country|area)\b.*/;

/** Labels that say how to answer, and leave it to the text around them to say what. */
const EMPTY = whole('|answer|response|option|start typing|typing|number|url|link|code|text|value|field|line 1');
const NAME_PARTS: Record<string, Slot> = {
  first: 'firstName',
  given: 'firstName',
  middle: 'middleName',
  last: 'lastName',
  family: 'lastName',
};

/** A program's name for these is proof enough when the label is in a language that is not known here. */
const PLAINLY_NAMED = new Set<Meaning>([
  'firstName',
  'lastName',
  'email',
  'phone',
  'postalCode',
  'city',
  'linkedin',
  'github',
]);
const NAME_NOISE =
  /\b(?:\d+(?<!\b[12])|job application|application|input|field|txt|text|form|user|info|data|urls?|systemfield|c)\b/g;

/** What a field asks for, going by its own evidence. A label that is understood outranks everything else. */
export function recognise(field: Field): Meaning | undefined {
  const { label, nearby, hint, captions } = field;
  if (isDiallingCode(field)) return 'phoneCountry';
  const asked = [label, nearby, hint].find(saysSomething);
  if (!asked) return fromAttributes(field) ?? (label ? fromText(captions[0] ?? '') : undefined);

  const meaning = fromText(asked) ?? linkAskedFor(asked);
  if (meaning) return refine(meaning, field);
  const words = wordsOf(asked);
  if (QUALIFIED.test(words) || asked.includes('?')) return undefined;
  // Text that merely stands before a field may be the heading of the whole form.
  if (!label && saysSomething(hint) && fromText(hint)) return fromText(hint);
  if (words.split(' ').length > 5) return undefined;
  const attributed = fromAttributes(field);
  return attributed && (tokenOf(field) || PLAINLY_NAMED.has(attributed)) ? attributed : undefined;
}

const saysSomething = (text: string): boolean => !EMPTY.test(coreOf(plainOf(text)));

function fromText(text: string): Meaning | undefined {
  const brackets = wordsOf(text.match(/\([^)]*\)/g)?.join(' ') ?? '');
  const isLink = /linked ?in|git ?hub|website|portfolio/i.test(text.split('(')[0] ?? '');
  if (!isLink && QUALIFIED.test(brackets.replace(REASSURING, ''))) return undefined;
  const plain = plainOf(text);
  const meaning = lookUp(WORDING, plain) ?? NAME_PARTS[plain];
  if (meaning === 'name' && brackets)
    return NAME_PARTS[brackets] ?? (/first.*last/.test(brackets) ? 'fullName' : meaning);
  if (meaning) return meaning;
  // "Vorname / First name" says one thing twice.
  const [one, ...others] = text.split(/[/|]/).map((half) => lookUp(WORDING, plainOf(half)));
  return others.length > 0 && others.every((other) => other === one) ? one : undefined;
}

/** A request for a profile's link is worded in many ways, and leaves no doubt. */
function linkAskedFor(text: string): Slot | undefined {
  const words = wordsOf(text);
  if (!/\b(?:links?|urls?|profile)\b/.test(words)) return undefined;
  if (/\b(?:hear|find|found|how|describe|explain|project|repo\w*|post|our|user ?name|handle)\b/.test(words))
    return undefined;
  const site = /\b(?:(linked ?in)|git ?hub)\b/.exec(words);
  return site ? (site[1] ? 'linkedin' : 'github') : undefined;
}

/** Where the label and the markup tell of the same thing, the more exact of the two wins. */
function refine(meaning: Meaning, field: Field): Meaning | undefined {
  const exact = [tokenOf(field), fromText(field.hint)].find((each) => each && /^(?:first|middle|last)Name$/.test(each));
  if (meaning === 'name' || meaning === 'fullName') return exact ?? meaning;
  if (meaning === 'address' && field.type === 'email') return 'email';
  if (meaning === 'address' && fromText(field.hint) === 'street') return 'street';
  if (meaning === 'phone' && (field.kind === 'combobox' || fromText(field.hint) === 'phoneCountry'))
    return 'phoneCountry';
  const isSecond = field.names.some((name) => /(?:mail|phone|address)_?2$/i.test(name));
  return isSecond && !/confirm|re-?(?:type|enter)|repeat|verify|again/i.test(field.label) ? undefined : meaning;
}

function isDiallingCode(field: Field): boolean {
  const codes = field.options.filter((option) => /\+ ?\d/.test(option));
  return tokenOf(field) === 'phoneCountry' || (codes.length > 1 && codes.length > 0.8 * field.options.length);
}

const tokenOf = ({ autocomplete }: Field): Slot | undefined => AUTOCOMPLETE[autocomplete.split(' ').at(-1) ?? ''];

function fromAttributes(field: Field): Meaning | undefined {
  const named = field.names.map((name) => wordsOfName(name).replace(NAME_NOISE, ' ').replace(/\s+/g, ' ').trim());
  const byName = named.map((words) => lookUp(WORDING, words)).find(Boolean);
  const isBare = !field.label && !field.nearby && !named.some((words) => QUALIFIED.test(words));
  const byType = isBare ? ({ email: 'email', tel: 'phone' } as const)[field.type] : undefined;
  return tokenOf(field) ?? byName ?? byType;
}
