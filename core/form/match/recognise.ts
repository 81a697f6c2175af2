import type { Field } from '../field';
import type { Slot } from './slots';
import { AUTOCOMPLETE, type Vague, WORDING } from './wording';
import { anywhere, coreOf, lookUp, plainOf, whole, wordsOf, wordsOfName } from './words';

export type Meaning = Slot | Vague;

/** Words that turn a thing into another one: a second email, a former name, the place where one would like to work. */
const QUALIFIED = anywhere(
  'second|2nd|secondary|alternat\\w+|additional|other|backup|previous|former|maiden|nick ?name|preferred|desired|office',
  'work|business|company|employer|school|fax|ext|extension|user ?name|line 2|apartment|^area code|search|filter|not|different',
  'kana|katakana|kanji|furigana|native|local|phonetic|pronunciation|arabic|chinese|skype|whatsapp|twitter|facebook|initials?',
  'zweite\\w*|weitere\\w*|geschaftlich|dienstlich|gewunschte\\w*|autre|secondaire|souhaite\\w*|otr[oa]|segundo|deseado',
);
/** Brackets that hold a sentence give advice, and do not qualify the label. */
const LONGEST_QUALIFIER = 3;

/** An English label that ends so and is not known names something else's, such as "Project name". */
const OWNED = /(?<!\b(?:first|last|family|given)) (?:name|title|location|city|country)$/;

/** A question for a yes or a no, a search box, and "What is your degree in?" */
const NO_REQUEST = /^(?:are|do|did|have|is|search) |\bdegree in$/;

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
  // A button's label may go on with its value.
  const isPadded = field.kind === 'combobox' && nearby !== '' && label.startsWith(nearby);
  const asked = [isPadded ? nearby : label, nearby, hint].find(saysSomething);
  if (!asked) {
    // A number stands after its dialling code, and the two share a caption.
    const captioned = fromText(captions[0] ?? '');
    return fromAttributes(field) ?? (label || captioned === 'phone' ? captioned : undefined);
  }

  const meaning = fromText(asked) ?? fromFirstLine(asked) ?? linkAskedFor(asked);
  if (meaning) return refine(meaning, field);
  const words = wordsOf(asked);
  if (QUALIFIED.test(words) || asked.includes('?')) return undefined;
  // Text that merely stands before a field may be the heading of the whole form.
  if (!label && saysSomething(hint) && fromText(hint)) return fromText(hint);
  if (words.split(' ').length > 5 || (label && OWNED.test(plainOf(label)))) return undefined;
  const attributed = fromAttributes(field);
  return attributed && (tokenOf(field) || PLAINLY_NAMED.has(attributed)) ? attributed : undefined;
}

const saysSomething = (text: string): boolean => !EMPTY.test(coreOf(plainOf(text))) || fromText(text) !== undefined;

function fromText(text: string): Meaning | undefined {
  const brackets = wordsOf(text.match(/\([^)]*\)/g)?.join(' ') ?? '');
  const isLink = /linked ?in|git ?hub|website|portfolio/i.test(text.split('(')[0] ?? '');
  const isAdvice =
    brackets.split(' ').length > LONGEST_QUALIFIER &&
    !/\b(?:if different|other than|in \w+ (?:script|characters|language))\b/.test(brackets);
  if (!isLink && !isAdvice && QUALIFIED.test(brackets)) return undefined;
  const plain = plainOf(text);
  // Here it is a verb.
  if (plain.startsWith('please state')) return lookUp(WORDING, plain.replace('state', ''));
  if (NO_REQUEST.test(plain) && !isLink) return undefined;
  const meaning = lookUp(WORDING, plain) ?? NAME_PARTS[plain];
  if (meaning === 'name' && brackets)
    return NAME_PARTS[brackets] ?? (/first.*last/.test(brackets) ? 'fullName' : meaning);
  if (meaning) return meaning;
  // "Vorname / First name" says one thing twice, and so does a sentence that is followed by its translation.
  const halves = text.split(/[/|]/).map(plainOf);
  const [one, ...others] = halves.map((half) => lookUp(WORDING, half));
  const areSentences = halves.every((half) => half.split(' ').length > 4);
  return others.every((other) => other === one || (areSentences && !other)) ? one : undefined;
}

/** A label may carry a line of help under it. */
function fromFirstLine(text: string): Meaning | undefined {
  const [first = '', ...help] = text.split('\n');
  return help.join(' ').split(' ').length > LONGEST_QUALIFIER ? fromText(first) : undefined;
}

const SITES = {
  linkedin: /\blinked ?in\b/,
  github: /\bgit ?hub\b/,
  website: /\b(?:portfolio|(?:personal|your) web ?site|^web ?site)\b/,
};
const NO_PLAIN_REQUEST = anywhere(
  'hear|find|found|how|describe|explain|tell|about|experience|built|post|our|company|password|user ?name|handle|video|^other|^additional',
  '(?<!\\bor\\b.*)(?:projects?|repo\\w*|examples?)',
);

/** A request for a link is worded in many ways. Of several sites, it means the one that it names first. */
function linkAskedFor(text: string): Slot | undefined {
  const words = plainOf(text);
  const isRequest =
    /\b(?:links?|urls?|profile)\b/i.test(text) ||
    /^(?:linked ?in|git ?hub) (?:or )?(?:portfolio|web ?site)/.test(words);
  if (!isRequest || words.split(' ').length > 16 || NO_PLAIN_REQUEST.test(words)) return undefined;
  const named = (['linkedin', 'github', 'website'] as const).filter((site) => SITES[site].test(words));
  return named.toSorted((a, b) => words.search(SITES[a]) - words.search(SITES[b]))[0];
}

/** Where the label and the markup tell of the same thing, the more exact of the two wins. */
function refine(meaning: Meaning, field: Field): Meaning | undefined {
  const exact = [fromAttributes(field), fromText(field.hint)].find(
    (each) => each && /^(?:first|middle|last)Name$/.test(each),
  );
  if (meaning === 'name') return exact ?? meaning;
  if (meaning === 'address' && field.type === 'email') return 'email';
  const hinted = fromText(field.hint);
  if (meaning === 'address' && /^(?:street|city|region|postalCode|country)$/.test(hinted ?? '')) return hinted;
  if (meaning === 'phone' && (field.kind === 'combobox' || hinted === 'phoneCountry')) return 'phoneCountry';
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
  // A label that says "email" and is not known is about another one. Pages give `tel` to any box for digits.
  const isBare =
    (field.type === 'email' ? !/\be?mail\b/i.test(field.label) : !field.label) &&
    !named.some((words) => QUALIFIED.test(words));
  const byType = isBare ? ({ email: 'email', tel: 'phone' } as const)[field.type] : undefined;
  return tokenOf(field) ?? byName ?? byType;
}
