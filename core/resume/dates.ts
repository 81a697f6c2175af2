import { squash } from './text';

/** A date keeps the precision that the resume gives it: `2020`, `2020-01`, or this. */
export const PRESENT = 'present';

export interface FoundDate {
  value: string;
  column: number;
  text: string;
}

/** English, German, French and Spanish, in calendar order. */
const MONTH_NAMES = [
  'january jan januar jänner janvier janv enero ene',
  'february feb febr februar février fevrier févr fevr fév febrero',
  'march mar märz maerz mär mrz mars marzo',
  'april apr avril avr abril abr',
  'may mai mayo',
  'june jun juni juin junio',
  'july jul juli juillet juil julio',
  'august aug août aout agosto ago',
  'september sep sept septembre septiembre setiembre',
  'october oct oktober okt octobre octubre',
  'november nov novembre noviembre',
  'december dec dezember dez décembre decembre déc diciembre dic',
].map((names) => names.split(' '));

const MONTHS = new Map(MONTH_NAMES.flatMap((names, index) => names.map((name) => [squash(name), index + 1] as const)));

const MONTH = MONTH_NAMES.flat().join('|');
const YEAR = '(?:19[4-9]|20[0-4])\\d';
const MONTH_NUMBER = '(?:1[0-2]|0?[1-9])';
const DAY = '[0-3]?\\d';
const ONGOING =
  "present|current(?:ly)?|now|today|ongoing|(?:to|till) date|heute|aktuell|jetzt|présent|aujourd['’]hui|actuel(?:lement)?|ce jour|en cours|presente|actualidad|actual(?:mente)?|hoy|至今";

const SPELLINGS = [
  `(?:${DAY}\\.? )?(?<name>${MONTH})\\.?(?: ${DAY}(?:st|nd|rd|th)?(?=[, ]))?(?: del?)?[ ,/-]{0,3}(?:(?<namedYear>${YEAR})|['’](?<shortYear>\\d\\d))`,
  `(?<first>${DAY})(?<separator>[./-])(?<second>${DAY})\\k<separator>(?<fullYear>${YEAR})`,
  `(?<month>${MONTH_NUMBER})(?: ?/ ?|[.-])(?<yearAfter>${YEAR})`,
  // The end of "2017–22". After a hyphen, 01 to 12 is a month.
  `(?<=${YEAR}(?: ?[–—] ?| - |[-/](?!0|1[0-2])))(?<endDigits>\\d\\d)(?![./]\\d|[%+])`,
  `(?<yearBefore>${YEAR})(?:[./-]| ?年 ?)(?<monthAfter>${MONTH_NUMBER})(?![./]${YEAR})(?: ?月|[./-]${DAY}(?!\\d))?`,
  `(?<year>${YEAR})`,
  `(?<ongoing>${ONGOING})`,
];
const DATE = new RegExp(`(?<![\\p{sc=Latin}\\d])(?:${SPELLINGS.join('|')})(?![\\p{sc=Latin}\\d])`, 'giu');

/** Every date in a line, from left to right. */
export function findDates(line: string): FoundDate[] {
  return [...line.matchAll(DATE)].map((match) => ({
    value: dateOf(match.groups ?? {}),
    column: match.index,
    text: match[0],
  }));
}

/** Two dates with a dash or a word between them, an open range such as "since 2020", or a date on its own. */
export interface Period {
  start?: FoundDate;
  end?: FoundDate;
  only?: FoundDate;
}

const THROUGH = /^\s*(?:[-–—−~→|/]{0,2}|to|until|till|through|thru|bis|à|au?|al|hasta(?: la| el)?|至)\s*$/i;
const SINCE = /\b(?:since|seit|depuis|desde)\s*$/i;

/** Whether a text is only what stands between the two dates of a range. */
export const isThrough = (text: string): boolean => text.trim() !== '' && THROUGH.test(text);

/** Every period in a line. A word such as "present" is a date only at the end of one. */
export function findPeriods(line: string): Period[] {
  if (!/(?:19|20|['’])\d\d/.test(line)) return [];
  const periods: Period[] = [];
  for (const date of findDates(line)) {
    const last = periods.at(-1)?.only;
    if (last && THROUGH.test(line.slice(last.column + last.text.length, date.column))) {
      periods[periods.length - 1] = { start: last, end: date };
    } else if (date.value !== PRESENT) periods.push({ only: date });
  }
  return periods.map((period) => {
    const since = period.only && SINCE.exec(line.slice(0, period.only.column));
    return since ? { start: period.only, end: { value: PRESENT, column: since.index, text: since[0].trim() } } : period;
  });
}

export function parseDate(text: string): string | undefined {
  return findDates(text)[0]?.value;
}

function dateOf(parts: Record<string, string | undefined>): string {
  if (parts.ongoing) return PRESENT;
  if (parts.endDigits) return inFull(parts.endDigits);
  const year =
    parts.namedYear ?? parts.fullYear ?? parts.yearAfter ?? parts.yearBefore ?? parts.year ?? inFull(parts.shortYear);
  const month = parts.name
    ? MONTHS.get(squash(parts.name))
    : Number(parts.month ?? parts.monthAfter ?? monthOfFullDate(parts));
  return month && month <= 12 ? `${year}-${String(month).padStart(2, '0')}` : year;
}

const inFull = (shortYear = ''): string => `${Number(shortYear) < 50 ? 20 : 19}${shortYear}`;

/** 03/04/2020 is March in one country and April in the next, so it keeps only its year. */
function monthOfFullDate({ first, second, separator }: Record<string, string | undefined>): string | undefined {
  if (separator === '.' || Number(first) > 12 || first === second) return second;
  return Number(second) > 12 ? first : undefined;
}
