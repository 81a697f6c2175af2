import { parsePhoneNumberFromString } from 'libphonenumber-js/min';
import { singleSpaced } from './text';

const LABEL =
  'phone|tele?|t[ée]l[ée]?[fp][a-z]*|tél|tfno|tlf|ph|mob(?:ile?)?|m[óo]vil|cell|handy|portable|contact|whatsapp';
/** Digits that hang on a word are a code, unless the word is a phone's label. */
const DIGIT_RUN = new RegExp(
  `(?=[(+\\d])(?:(?<![\\w/.-])|(?<=\\b(?:${LABEL}|no)[.:]?[.-]))(?:\\(?\\+ ?)?\\(?\\d[\\d ()./\\-‐–]{5,40}\\d(?![\\w@])`,
  'gi',
);
const ENDS_IN_LABEL = new RegExp(`\\b(?:${LABEL})(?:\\W{1,2}(?:no|nr|number))?\\W{0,4}$`, 'i');
const ENDS_IN_OTHER_LABEL =
  /\b(?:fax|passport|pasaporte|id|dni|nie|nif|ssn|aadha?ar|cnic|licen[cs]e|registration|account|npi|isbn)(?:\W{1,2}(?:no|nr|number|card))?\W{0,4}$/i;
const ZIP_BEFORE_PHONE = /^\d{5}(?:-\d{4})?[ –-]+(?=(?:1[ .-])?\(?\d{3}\)?[ .-]?\d{3}[ .-]\d{4}$)/;
/** What follows a whole number and a spaced dash is the next item, such as a house number. */
const NEXT_ITEM = /(?<=(?:\d\D{0,2}){9}\d) [-–] \d{1,5}$/;
const SHORT_PERIOD = /^\d\d(?:\/\d\d)? ?[-–] ?\d\d[/.](?:19|20)?\d\d$|^(?:\d\d?\/\d\d?\/\d\d[ –-]*){2}$/;
const DATE_LIKE = /^(?:(?:\d\d?[./-]){0,2}(?:19|20)\d\d(?:[./-]\d\d?(?!\d)){0,2}[ \-–/]*)+$/;

/**
 * The phone numbers in a line, as written. They are found by shape, because a validating search needs a country
 * that many resumes do not state, and drops numbers from ranges that it does not know.
 */
export function findPhones(line: string): string[] {
  if (!/\d[\d ()./\-‐–]{6}/.test(line)) return [];
  return (line.match(DIGIT_RUN) ?? []).flatMap((run) => {
    // A slash parts two numbers, or an area code from the rest of one.
    const parts = run.split('/').map((part) => part.trim());
    return (parts.every(isPhone) ? parts : [run])
      .map((part) => part.replace(ZIP_BEFORE_PHONE, '').replace(NEXT_ITEM, ''))
      .filter(isPhone);
  });
}

/** Whether the text before a number says that it is something else, such as a fax or a passport's number. */
export const isLabelledOtherwise = (before: string): boolean => ENDS_IN_OTHER_LABEL.test(before);

/** Whether a number has a label that is not known as a phone's. */
export const hasStrangeLabel = (before: string): boolean =>
  /(?:\p{L}{3} ?[:#]|\b(?:no|nr|number)\W{0,2})\s*$/iu.test(before) && !ENDS_IN_LABEL.test(before);

function isPhone(text: string): boolean {
  const digits = text.replace(/\D/g, '').length;
  const dates = text.replace(/[()]/g, '').replaceAll(' / ', '/');
  return digits >= 7 && digits <= 15 && !DATE_LIKE.test(dates) && !SHORT_PERIOD.test(dates);
}

/** International format where the number states its country. No country is ever assumed. */
export function normalisePhone(text: string): string {
  const parsed = parsePhoneNumberFromString(text.replace(/^\(?00(?=[1-9])/, '+'));
  return parsed?.formatInternational() ?? singleSpaced(text);
}
