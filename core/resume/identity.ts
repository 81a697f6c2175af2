import { findEmails } from './emails';
import { findLinks } from './links';
import { findPhones } from './phones';
import type { BasicField, Claim, Field } from './schema';

/** The name and the contact details, which a blind review hides. */
const IDENTITY_FIELDS: Field[] = [
  'name',
  'email',
  'phone',
  'street',
  'city',
  'region',
  'postalCode',
  'country',
  'linkedin',
  'github',
  'website',
] satisfies BasicField[];

/** A city or a country also stands in the histories, where it is no contact detail. */
const ONLY_IN_PLACE: Field[] = ['city', 'region', 'country'];

export const isIdentity = (field: Field): boolean => IDENTITY_FIELDS.includes(field);

const mask = (text: string): string => text.replace(/\S/g, '•');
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
  const longestFirst = words.toSorted((a, b) => b.length - a.length).map(escaped);
  const known = new RegExp(`(?<![\\p{sc=Latin}\\d])(?:${longestFirst.join('|')})(?![\\p{sc=Latin}\\d])`, 'giu');

  const text = (plain: string): string =>
    [...findEmails(plain), ...findLinks(plain), ...findPhones(plain)]
      .reduce((masked, found) => masked.replaceAll(found, mask(found)), plain)
      .replace(known, mask);

  function lines(plain: string[]): string[] {
    const masked = plain.map(text);
    for (const { line, column, text: part } of own.flatMap(({ source }) => source ?? [])) {
      const [whole = '', end] = [masked[line], column + part.length];
      masked[line] = whole.slice(0, column) + mask(whole.slice(column, end)) + whole.slice(end);
    }
    return masked;
  }
  return { text, lines };
}
