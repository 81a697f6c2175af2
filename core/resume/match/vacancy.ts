import type { Source } from '../schema';
import { fold } from '../text';

export interface YearsAsked {
  /** The least, where a range is given. */
  years: number;
  source: Source;
}

const LONGEST_HEADING = 50;
/** Sections about the employer, whose "health insurance" and "20 years of experience" ask for nothing. */
const ABOUT_THE_EMPLOYER =
  /^(?:about (?!you|(?:the|this) (?:role|job|position))|who we are|our (?:company|mission|values|story|benefits)|benefits|perks|compensation|what we offer|we offer|why join|equal (?:employment )?opportunit|wir bieten|uber uns|avantages|a propos de nous|nous offrons|ofrecemos|sobre nosotros)/;
const ABOUT_THE_JOB =
  /\b(?:requirements?|qualifications?|responsibilities|duties|skills|you(?:r|['’]ll)?|role|job|position|looking for|nice to have|preferred|aufgaben|profil|anforderungen|missions|requisitos|funciones|perfil)\b/;
const EQUALITY_NOTICE = /equal (?:employment )?opportunity|do(?:es)? not discriminate|without regard to/i;

/** A job description's lines. Those about the employer are left empty, so that the others keep their numbers. */
export function demandsIn(lines: string[]): string[] {
  let isAboutEmployer = false;
  return lines.map((line) => {
    const heading = line.length <= LONGEST_HEADING && !/^\s*[•*–-]|\.$/.test(line) ? fold(line.trim()) : '';
    if (ABOUT_THE_EMPLOYER.test(heading)) isAboutEmployer = true;
    else if (ABOUT_THE_JOB.test(heading)) isAboutEmployer = false;
    return isAboutEmployer || EQUALITY_NOTICE.test(line) ? '' : line;
  });
}

const LIST_OPENER =
  /\b(?:(?:experience|familiar(?:ity)?|proficien(?:t|cy)|skilled) (?:with|in|using)|(?:knowledge|understanding) of|stack:|kenntnisse (?:in|mit)|erfahrung mit|maîtrise de|conocimientos (?:de|en))(.*?)(?:\.\s|\.?$)/is;
const SEPARATOR = /[,;:/()]|\b(?:and|or|such as|like|including|und|oder|et|ou|y|o)\b/;
const NAME = /^(?:(?:^| )\p{Ll}?\p{Lu}[\p{L}\d.+#]*){1,3}$/u;

/** No vocabulary has every product, but what follows "experience with" and is written as a name is one. */
export function namesAskedIn(lines: string[]): string[] {
  return lines
    .flatMap((line) => LIST_OPENER.exec(line)?.[1]?.split(SEPARATOR) ?? [])
    .map((item) => item.trim())
    .filter((item) => NAME.test(item));
}

const NUMBER_WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const NUMBER = `\\d\\d?|${NUMBER_WORDS.join('|')}`;
const YEARS = new RegExp(
  `(?<![\\p{L}\\d.,])(${NUMBER})(?: \\(\\d+\\))?(?: ?(?:[-–]|to|bis|à|a) ?(?:${NUMBER}))? ?(?:\\+|or more)? ?(?:years?|yrs?|jahren?|ans|años)(?!\\p{L}| (?:old|of age|ago))`,
  'giu',
);
const EXPERIENCE = /exp[eé]rien|erfahrung|\+ ?y|years? (?:in|as|of|with|\w+ing)\b/i;

export function yearsAskedIn(lines: string[]): YearsAsked[] {
  return lines.flatMap((text, line) =>
    [...(EXPERIENCE.test(text) ? text.matchAll(YEARS) : [])].map(({ 0: words, 1: least = '', index: column }) => ({
      years: NUMBER_WORDS.indexOf(least.toLowerCase()) + 1 || Number(least),
      source: { line, column, text: words },
    })),
  );
}
