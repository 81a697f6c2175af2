import { findEmails } from './emails';
import { findLinks } from './links';
import { findPhones } from './phones';
import { BASIC_FIELDS, type Claim, type Field } from './schema';
import { placesIn } from './text';

/** The name and the contact details, which a blind review hides. */
const IDENTITY_FIELDS: Field[] = BASIC_FIELDS.filter((field) => !['headline', 'summary', 'department'].includes(field));

/** A city or a country also stands in the histories, where it is no contact detail. */
const ONLY_IN_PLACE: Field[] = ['city', 'region', 'country'];

/** Far more than a person has. The engine refuses a pattern that is too large. */
const [MOST_WORDS, LONGEST_WORD] = [200, 200];

export const isIdentity = (field: Field): boolean => IDENTITY_FIELDS.includes(field);

const mask = (text: string): string => text.replace(/\S/g, '•');
function maskAt(text: string, places: { start: number; end: number }[]): string {
  const characters = text.split('');
  for (const { start, end } of places) {
    for (let at = start; at < Math.min(end, text.length); at++) characters[at] = mask(text.charAt(at));
  }
  return characters.join('');
}

const escaped = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

export interface Veil {
  /** Masks the name's words, and any address, number or link. The text keeps its length, so columns still hold. */
  text: (text: string) => string;
  lines: (lines: string[]) => string[];
}

/** `readings` are all that anyone has read for a field, since the one that lost the vote may be the true name. */
export function veilOver(readings: (Claim & { field: Field })[]): Veil {
  const own = readings.filter(({ field }) => isIdentity(field));
  const words = own.flatMap(({ field, value, source }) => {
    const spellings = [value, ...(source?.text.split('\n') ?? [])];
    if (field === 'name') return spellings.flatMap((name) => name.match(/[\p{L}\p{M}]{2,}/gu) ?? []);
    return ONLY_IN_PLACE.includes(field) ? [] : spellings.filter(Boolean);
  });
  const longestFirst = [...new Set(words)]
    .filter((word) => word.length <= LONGEST_WORD)
    .slice(0, MOST_WORDS)
    .toSorted((a, b) => b.length - a.length)
    .map(escaped);
  const known = new RegExp(`(?<![\\p{sc=Latin}\\d])(?:${longestFirst.join('|')})(?![\\p{sc=Latin}\\d])`, 'giu');

  const text = (plain: string): string =>
    maskAt(
      plain,
      [findEmails, findLinks, findPhones].flatMap((find) => placesIn(plain, find(plain))),
    ).replace(known, mask);

  function lines(plain: string[]): string[] {
    const masked = plain.map(text);
    for (const { line, column, text: part } of own.flatMap(({ source }) => source ?? [])) {
      masked[line] = maskAt(masked[line] ?? '', [{ start: column, end: column + part.length }]);
    }
    return masked;
  }
  return { text, lines };
}
