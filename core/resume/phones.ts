import { parsePhoneNumberFromString } from 'libphonenumber-js/min';
import { singleSpaced } from './text';

const DIGIT_RUN = /(?<![\w/.-])(?:\(?\+ ?)?\(?\d[\d ()./\-‐–]{5,24}\d(?![\w@])/g;
const DATE_LIKE = /^(?:(?:\d\d?[./-]){0,2}(?:19|20)\d\d(?:[./-]\d\d?(?!\d)){0,2}[ \-–/]*)+$/;

/**
 * The phone numbers in a line, as written. They are found by shape, because a validating search needs a country
 * that many resumes do not state, and drops numbers from ranges that it does not know.
 */
export function findPhones(line: string): string[] {
  return (line.match(DIGIT_RUN) ?? []).filter(isPhone);
}

function isPhone(text: string): boolean {
  const digits = text.replace(/\D/g, '').length;
  return digits >= 7 && digits <= 15 && !DATE_LIKE.test(text.replace(/[()]/g, ''));
}

/** International format where the number states its country. No country is ever assumed. */
export function normalisePhone(text: string): string {
  const parsed = parsePhoneNumberFromString(text.replace(/^\(?00(?=[1-9])/, '+'));
  return parsed?.formatInternational() ?? singleSpaced(text);
}
