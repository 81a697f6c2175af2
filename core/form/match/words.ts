import { fold, singleSpaced } from '../../resume/text';
import type { Field } from '../field';

/** No label is longer. A page's attributes can be, and the cost of some patterns grows faster than their text. */
const LONGEST = 600;

/** Patterns see lower case without accents or punctuation. */
export const wordsOf = (text: string): string =>
  fold(text.slice(0, LONGEST))
    .replaceAll('ß', 'ss')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/** `candidate[firstName]2` is "candidate first name 2". */
export const wordsOfName = (name: string): string =>
  wordsOf(name.replace(/(?<=[a-z])(?=[A-Z\d])|(?<=\d)(?=[A-Za-z])/g, ' '));

/** Alternatives are separated by `|` or given as several arguments. */
export const either = (...patterns: string[]): string => patterns.join('|');
export const whole = (...patterns: string[]): RegExp => new RegExp(`^(?:${either(...patterns)})$`);
export const anywhere = (...patterns: string[]): RegExp => new RegExp(`\\b(?:${either(...patterns)})\\b`);

/** Tells whether a text has no word but these, numbers and fillers. Any other word may change what it is about. */
export function vocabulary(...words: string[]): (text: string) => boolean {
  const known = whole('\\d*', ...words);
  return (text) =>
    coreOf(wordsOf(text).replace(MARKS, ' '))
      .split(' ')
      .every((word) => known.test(word));
}

const MARKS =
  /\b(?:(?:this )?field is required|required field|required|optional|mandatory|erforderlich|pflichtfeld|obligatoire|facultatif|requis|obligatorio|opcional)\b/g;

/** What a value is wanted for does not change what it is. */
const PURPOSE =
  / (?:(?:where|at which|on which) (?:we (?:can|may) (?:best )?(?:reach|contact) you|you can be reached)|to contact you|for you$|for correspondence|fur ruckfragen|latin script)\b.*/;

/** Words that can be left out of a label without changing what it asks for. */
const FILLERS = new Set(
  `please kindly enter provide list share add include give tell specify indicate select choose search paste insert
  write input confirm us your you my the a an of to in at from is are was were what which do does did have has or and s it this
  here below if any applicable available one candidate applicant personal private primary main legal valid own
  current currently present most recent recently latest
  bitte geben gib sie ihr ihre ihren ihres dein deine deinen deinem deines ein eine der die das des und oder zu zum wie lautet
  ist aktuell aktuelle aktueller aktuelles derzeitige derzeitiger personliche privat
  veuillez saisir saisissez entrez indiquez votre vos le la les l de du d un une et ou quel quelle est vers actuel actuelle
  por favor introduce introduzca ingresa ingrese escribe indica tu tus su sus el del y o cual es actual`.split(/\s+/),
);

/** A label without its marks, its brackets and the advice after its first sentence. */
export function plainOf(label: string): string {
  const [sentence = ''] = label
    .slice(0, LONGEST)
    .replace(/\([^)]*\)?|\[[^\]]*\]/g, ' ')
    .replace(/\b(?:[A-Z]\.){3,}/g, (initials) => initials.replaceAll('.', ''))
    .replace(/^[\W\d]+[.)] |^[\s*✱]+/, '')
    .split(
      /[?*✱]| — |\. (?=[A-Z])|,? \be\.?g\b|,? (?:including|starting with|so (?:that )?we|as it appears|as (?:shown|per) )/,
    );
  // Some labels say it twice: once to be seen, and once to be read aloud.
  return singleSpaced(wordsOf(sentence).replace(PURPOSE, '').replace(MARKS, ' ')).replace(/^(.+) \1$/, '$1');
}

/** What a label has in brackets. */
export const remarksIn = (label: string): string[] => label.slice(0, LONGEST).match(/\([^)]*\)/g) ?? [];

/** What a field asks, in the words nearest to it. */
export const askedBy = ({ label, nearby, hint }: Field): string => label || nearby || hint;

export const coreOf = (plain: string): string =>
  plain
    // Anywhere else these two change the meaning, as in "Phone type" and "Previous employer".
    .replace(/^(?:please )?type\b ?/, '')
    .replace(/\bcurrent (?:or )?(?:previous|last)\b/, 'current')
    .split(' ')
    .filter((word) => !FILLERS.has(word))
    .join(' ');

/** The first key whose pattern is all that the words say, with or without their fillers. */
export function lookUp<Key extends string>(table: Partial<Record<Key, RegExp>>, plain: string): Key | undefined {
  const core = coreOf(plain);
  return (Object.keys(table) as Key[]).find((key) => table[key]?.test(plain) || table[key]?.test(core));
}
