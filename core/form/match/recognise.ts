import type { Field } from '../field';
import { isHarmless } from './sections';
import type { Slot } from './slots';
import { AUTOCOMPLETE, type Vague, WORDING } from './wording';
import { anywhere, coreOf, lookUp, plainOf, remarksIn, vocabulary, whole, wordsOf, wordsOfName } from './words';

export type Meaning = Slot | Vague;
export type Meanings = Map<Field, Meaning>;

/** Words that turn a thing into another one: a second email, a former name, the place where one would like to work. */
const QUALIFIED = anywhere(
  'second|2nd|secondary|alternat\\w+|additional|other|backup|previous|former|maiden|nick ?name|preferred|desired|office',
  'work|business|company|employer|school|fax|ext|extension|user ?name|line 2|apartment|^area code|search|filter|not|different',
  'kana|katakana|kanji|furigana|native|local|phonetic|pronunciation|arabic|chinese|skype|whatsapp|twitter|facebook|initials?',
  'zweite\\w*|weitere\\w*|geschaftlich|dienstlich|gewunschte\\w*|autre|secondaire|souhaite\\w*|otr[oa]|segundo|deseado',
);
/** Brackets that hold a sentence give advice, and do not qualify the label. */
const LONGEST_QUALIFIER = 3;

const EXAMPLE = /^\((?:e\.?g|i\.?e|z\. ?B|p\. ?e[xj]|ex|ej)\b|[@+]|https?:|www\.|\.com/i;
/** Words that say how to write a value, or name a part of it. */
const isRemark = vocabulary(
  '\\w|x+|no|not|only|with|without|incl(?:uding)?|etc|max|min|format|digits?|characters|letters|comma|separated|possible|relevant',
  'first|middle|last|given|family|full|(?:sur)?names?|where|live|official|english|latin|private?|login|username',
  'street|line|house|city|town|state|province|region|county|country|zip|postal|post|area|code|number|home|residence|us|usa|uk',
  'mobile?|cell|phone|international|day(?:time)?|urls?|links?|profile|web|website|blog|portfolio|linkedin|github|gitlab|behance|dribbble',
  'rue|numero|strasse|hausnummer|calle|mit|vorwahl|landervorwahl|handy|falls|vorhanden|freiwillig|stadt|land|en|es|avec|indicatif|portable|ville|pays|optionnel',
  'con|prefijo|movil|celular|ciudad|pais|si|aplica',
);

/** An English label that ends so and is not known names something else's, such as "Project name". */
const OWNED = /(?<!\b(?:first|last|family|given)) (?:name|title|location|city|country)$/;

/** A question for a yes or a no, a search box, and "What is your degree in?" */
const NO_REQUEST = /^(?:are|do|did|have|is|search) |\bdegree in$/;

/** Labels that say how to answer, and leave it to the text around them to say what. */
const EMPTY = whole('|answer|response|option|start typing|typing|number|url|link|code|text|value|field|line 1');
const NAME_PARTS = new Map(
  Object.entries<Slot>({
    first: 'firstName',
    given: 'firstName',
    middle: 'middleName',
    last: 'lastName',
    family: 'lastName',
  }),
);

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
/** A form that asks for one of these only once asks for the candidate's. */
const ASKED_OF_EVERYONE = /^(?:name|\w+Name|email|phone|linkedin|github)$/;
const NAME_NOISE =
  /\b(?:\d+(?<!\b[12])|job application|application|input|field|txt|text|form|user|info|data|urls?|systemfield|c)\b/g;

/** What a field asks for, going by its own evidence. A label that is understood outranks everything else. */
export const recognise = (field: Field): Meaning | undefined => understand(field) ?? guess(field);

/** Whether some of a recognised label's words are not understood. */
export const isGuess = (field: Field): boolean => !understand(field);

function wordingOf({ kind, label, nearby, hint }: Field): string | undefined {
  // A button's label may go on with its value.
  const isPadded = kind === 'combobox' && nearby !== '' && label.startsWith(nearby);
  return [isPadded ? nearby : label, nearby, hint].find(saysSomething);
}

function understand(field: Field): Meaning | undefined {
  if (isDiallingCode(field)) return 'phoneCountry';
  const asked = wordingOf(field);
  if (!asked) {
    // A number stands after its dialling code, and the two share a caption.
    const captioned = fromText(field.captions[0] ?? '');
    return fromAttributes(field) ?? (field.label || captioned === 'phone' ? captioned : undefined);
  }
  const meaning = fromLabel(asked);
  return meaning && !hasOddRemark(asked) ? refine(meaning, field) : undefined;
}

/** With words left over, a label counts only where the markup says the same and nothing shows them to name an owner. */
function guess(field: Field): Meaning | undefined {
  const { label, hint, names } = field;
  const asked = wordingOf(field);
  if (!asked) return undefined;
  const [words, meaning, attributed] = [wordsOf(asked), fromLabel(asked), fromAttributes(field)];
  const odd = coreOf(plainOf(asked.replace(/[()]/g, ' ')))
    .split(' ')
    .filter((word) => !isRemark(word) && !lookUp(WORDING, word));
  const isPartlyKnown = words.split(' ').some((word) => lookUp(WORDING, word));
  const isOwned =
    /\p{L}['’]s\b/u.test(asked) ||
    names.some((name) =>
      wordsOfName(name)
        .split(' ')
        .some((word) => odd.includes(word)),
    );
  if (isPartlyKnown && isOwned) return undefined;
  if (meaning) {
    const isBorneOut = attributed !== undefined || ASKED_OF_EVERYONE.test(meaning);
    return isBorneOut ? refine(meaning, field) : undefined;
  }
  // Text that merely stands before a field may be a heading, and the placeholder is then the label.
  const hinted = !label && saysSomething(hint) ? fromText(hint) : undefined;
  if (hinted && isHarmless(asked)) return hinted;
  if (asked.includes('?') || (QUALIFIED.test(words) && (isPartlyKnown || !hinted))) return undefined;
  if (hinted && ASKED_OF_EVERYONE.test(hinted)) return hinted;
  if (words.split(' ').length > 5 || (label && OWNED.test(plainOf(label)))) return undefined;
  return attributed && (tokenOf(field) || PLAINLY_NAMED.has(attributed)) ? attributed : undefined;
}

const fromLabel = (text: string): Meaning | undefined => fromText(text) ?? fromFirstLine(text) ?? linkAskedFor(text);

/** A few words in brackets may say whose or which one it is, as in "Phone (mentor)". An example or a sentence does not. */
const hasOddRemark = (text: string): boolean =>
  remarksIn(text).some(
    (remark) => wordsOf(remark).split(' ').length <= LONGEST_QUALIFIER && !EXAMPLE.test(remark) && !isRemark(remark),
  );

const saysSomething = (text: string): boolean => !EMPTY.test(coreOf(plainOf(text))) || fromText(text) !== undefined;

function fromText(text: string): Meaning | undefined {
  const brackets = wordsOf(remarksIn(text).join(' '));
  const isLink = /linked ?in|git ?hub|website|portfolio/i.test(text.split('(')[0] ?? '');
  const isAdvice =
    brackets.split(' ').length > LONGEST_QUALIFIER &&
    !/\b(?:if different|other than|in \w+ (?:script|characters|language))\b/.test(brackets);
  const plain = plainOf(text).replace(/(?<=mail|phone) 1$/, '');
  const isPhone = lookUp(WORDING, plain) === 'phone' && /^(?:whatsapp|preferred| )+$/.test(brackets);
  if (!isLink && !isAdvice && !isPhone && QUALIFIED.test(brackets)) return undefined;
  // Here it is a verb.
  if (plain.startsWith('please state')) return lookUp(WORDING, plain.replace('state', ''));
  if (NO_REQUEST.test(plain) && !isLink) return undefined;
  const meaning = lookUp(WORDING, plain) ?? NAME_PARTS.get(plain);
  if (meaning === 'name' && brackets)
    return NAME_PARTS.get(brackets) ?? (/first.*last/.test(brackets) ? 'fullName' : meaning);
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
  website: /\b(?:portfolio|(?:personal|your|blog) web ?site|^web ?site)\b/,
};
const isPlainRequest = vocabulary(
  'links?|urls?|profiles?|pages?|accounts?|address|linked|git|hub|linkedin|github|gitlab|bitbucket|behance|dribbble|xing|twitter',
  'web|sites?|websites?|portfolios?|blog|online|public|professional|design|creative|work|code|other|another|similar|etc',
  'relevant|updated|up|date|full|can|could|would|like|we|see|view|review|where|so|yes|feel|free|drop|leave|submit|attach|send',
  'copy|samples?|with|for|on|as|well|such|that|also|either|i|e|g|n|not|none|na|otherwise|type|put',
);
/** Once it has named a site, a request may go on to anything: "your GitHub or another place where we can read your code". */
const SEQUEL = /(?<=\b(?:linked ?in|git ?hub|portfolio|web ?site)\b.*) (?:or|so|if|showing|showcasing) .*/;

/** A request for a link is worded in many ways. Of several sites, it means the one that it names first. */
function linkAskedFor(text: string): Slot | undefined {
  const words = plainOf(text).replace(/\b(?:user ?name|handle) (?:or )?(?=url|link|profile)/, '');
  const isRequest = /\b(?:links?|urls?|profile)\b/i.test(text) || !text.includes('?');
  if (!isRequest || /^(?:other|another) /.test(coreOf(words)) || !isPlainRequest(words.replace(SEQUEL, '')))
    return undefined;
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

export const tokenOf = ({ autocomplete }: Field): Slot | undefined =>
  AUTOCOMPLETE.get(autocomplete.split(' ').at(-1) ?? '');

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
