import { justBefore, squash } from './text';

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

/** With `\p{sc=Latin}` and its `u` flag, the patterns below take longer to compile than a resume takes to read. */
const LATIN = 'a-zªºà-öø-ʸḀ-ỿ';
const MONTH = MONTH_NAMES.flat().join('|');
const YEAR = '(?:19[4-9]|20[0-4])\\d';
const MONTH_NUMBER = '(?:1[0-2]|0?[1-9])';
const DAY = '[0-3]?\\d';
const ORDINAL = '(?:st|nd|rd|th|er)';
const ONGOING =
  "present(?:ly)?|current(?:ly)?|now|today|ongoing|onwards?|(?:to|till) date|(?<=\\d ?[-–—] ?)date(?! of|:)|dato|heute|aktuell|jetzt|présent|aujourd['’]hui|actuel(?:lement)?|ce jour|en cours|presente|actualidad|actual(?:mente)?|hoy|至今";

const RANGE_MARK = '(?: ?[-–—] ?| (?:to|till|until|bis|à|a) )';
const YEAR_AND_MONTH = `${YEAR} (?:${MONTH})\\.?`;

const SPELLINGS = [
  `(?:${DAY}(?:\\.|${ORDINAL}(?: of)?)? |(?:0[1-9]|[1-3]\\d)[-/](?=[${LATIN}]+[-/]))?(?<name>${MONTH})\\.?(?: ${DAY}${ORDINAL}?(?=[, ]))?(?: del?| of)?[ ,/-]{0,3}(?:(?<namedYear>${YEAR})|['’‘](?<shortYear>\\d\\d))`,
  `(?<first>${DAY})(?<separator>[./-])(?<second>${DAY})\\k<separator>(?<fullYear>${YEAR}|(?<=/)\\d\\d(?!/))`,
  `(?<month>${MONTH_NUMBER})(?: ?/ ?|[.-])(?<yearAfter>${YEAR})`,
  // The end of "2017–22". After a hyphen, 01 to 12 is a month.
  `(?<=${YEAR}(?: ?[–—] ?| - |[-/](?!0|1[0-2])))(?<endDigits>\\d\\d)(?![./]\\d|[%+])`,
  `(?<yearBefore>${YEAR})(?:[./-]| ?年 ?)(?<monthAfter>${MONTH_NUMBER})(?![./]${YEAR})(?: ?月|[./-]${DAY}(?!\\d))?`,
  // "2017 June" counts only in a range, since the word after a year may open a name or the next date.
  `(?=\\d{4} )(?:(?<=${YEAR_AND_MONTH}${RANGE_MARK})|(?=${YEAR_AND_MONTH}${RANGE_MARK}(?:${YEAR_AND_MONTH}|${ONGOING})))(?<yearFirst>${YEAR}) (?<nameAfter>${MONTH})`,
  `(?<year>${YEAR})`,
  `(?<ongoing>${ONGOING})`,
];
const DATE = new RegExp(`(?<![${LATIN}\\d])(?:${SPELLINGS.join('|')})(?![${LATIN}\\d])`, 'gi');
/** All that can be found in a line with no year. */
const ONGOING_ALONE = new RegExp(`(?<![${LATIN}\\d])(?<ongoing>${ONGOING})(?![${LATIN}\\d])`, 'gi');

const PADDED_MONTH = '(?:1[0-2]|0[1-9])';

/** "Jan 19" and "1/19" could be days, so they are months only in a range that has no full year after it. */
const SHORT_DATE = `(?:(?:${MONTH})\\.?[ /-]?|${MONTH_NUMBER}/)\\d\\d`;
const SHORT_RANGE = new RegExp(
  `(?<![${LATIN}\\d/.])(${SHORT_DATE})(?:${RANGE_MARK}| (?=t))(?:(${SHORT_DATE})(?![${LATIN}\\d/]|,? ${YEAR})|(?=(?:${ONGOING})(?![${LATIN}])))`,
  'gi',
);
/** A quick test that spares most lines the search for a short range. */
const MAY_HAVE_SHORT_RANGE = /(?<!\d)\d\d(?: ?[-–—]| (?:to|till|until|bis|à|a) )/i;
/** The "Jun" of "Jun - Aug 2021", and the "05" of "05 - 08/2021". */
const MONTH_BEFORE_RANGE_MARK = new RegExp(`(?<![${LATIN}\\d/.-])(${MONTH}|${PADDED_MONTH})[./]?${RANGE_MARK}$`, 'i');

/** Every date in a line, from left to right. */
export function findDates(line: string): FoundDate[] {
  const dates: FoundDate[] = [];
  // `matchAll` would copy this long pattern for every line.
  const pattern = /\d\d/.test(line) ? DATE : ONGOING_ALONE;
  for (let match = pattern.exec(line); match; match = pattern.exec(line)) {
    const date = { value: dateOf(match.groups ?? {}), column: match.index, text: match[0] };
    const start = startSharingYear(line, endOf(dates.at(-1)), date);
    if (start) dates.push(start);
    dates.push(date);
  }
  if (!MAY_HAVE_SHORT_RANGE.test(line)) return dates;
  const taken = new Uint8Array(line.length);
  for (const date of dates) taken.fill(1, date.column, endOf(date));
  const isFree = (short: FoundDate): boolean => !taken.subarray(short.column, endOf(short)).includes(1);
  return [...dates, ...shortDates(line).filter(isFree)].toSorted((a, b) => a.column - b.column);
}

const endOf = (date?: FoundDate): number => (date ? date.column + date.text.length : 0);

/** A month between `from` and `end` that opens a range and leaves its year to `end`. */
function startSharingYear(line: string, from: number, end: FoundDate): FoundDate | undefined {
  const [year = 0, endMonth] = end.value.split('-').map(Number);
  const match = endMonth ? MONTH_BEFORE_RANGE_MARK.exec(line.slice(from, end.column)) : null;
  const text = match?.[1];
  if (!endMonth || !text) return undefined;
  // In "10 - 12 May 2021" the number is a day.
  if (/\d/.test(text) && !/^\d\d?[./]\d{4}$/.test(end.text)) return undefined;
  const month = monthOf(text);
  return { value: withMonth(String(month > endMonth ? year - 1 : year), month), column: from + match.index, text };
}

function shortDates(line: string): FoundDate[] {
  const dateAt = (column: number, text: string): FoundDate => ({
    value: withMonth(inFull(text.slice(-2)), monthOf(text.slice(0, -2))),
    column,
    text,
  });
  return [...line.matchAll(SHORT_RANGE)].flatMap(({ 0: range, 1: first = '', 2: second, index }) => {
    const start = dateAt(index, first);
    if (!second) return start;
    const end = dateAt(index + range.length - second.length, second);
    return start.value <= end.value ? [start, end] : [];
  });
}

/** Two dates with a dash or a word between them, an open range such as "since 2020", or a date on its own. */
export interface Period {
  start?: FoundDate;
  end?: FoundDate;
  only?: FoundDate;
}

const THROUGH = /^(?:[-‒–—―−~→|/]{0,3}|to|until|till|through|thru|bis|à|au?|al|hasta(?: la| el)?|至)$/i;
const SINCE = /\b(?:since|seit|depuis|desde)\s*$/i;

/** Whether a text is only what stands between the two dates of a range. */
export const isThrough = (text: string): boolean => text.trim() !== '' && THROUGH.test(text.trim());

/** Every period in a line. A word such as "present" is a date only at the end of one. */
export function findPeriods(line: string): Period[] {
  if (!/(?:19|20|['’‘])\d\d/.test(line) && !MAY_HAVE_SHORT_RANGE.test(line)) return [];
  const periods: Period[] = [];
  for (const date of findDates(line)) {
    const last = periods.at(-1)?.only;
    if (last && THROUGH.test(line.slice(endOf(last), date.column).trim())) {
      periods[periods.length - 1] = { start: last, end: date };
    } else if (date.value !== PRESENT) periods.push({ only: date });
  }
  return periods.map((period) => {
    const { only: start } = period;
    const since = start && SINCE.exec(justBefore(line, start.column))?.[0];
    return since ? { start, end: { value: PRESENT, column: start.column - since.length, text: since.trim() } } : period;
  });
}

export function parseDate(text: string): string | undefined {
  return findDates(text)[0]?.value;
}

function dateOf(parts: Record<string, string | undefined>): string {
  if (parts.ongoing) return PRESENT;
  if (parts.endDigits) return inFull(parts.endDigits);
  const year =
    parts.namedYear ?? parts.fullYear ?? parts.yearAfter ?? parts.yearBefore ?? parts.yearFirst ?? parts.year;
  const month = parts.name ?? parts.nameAfter ?? parts.month ?? parts.monthAfter ?? monthOfFullDate(parts);
  return withMonth(inFull(year ?? parts.shortYear), monthOf(month));
}

/** A month's number from its name or its digits, and 0 for none. */
const monthOf = (text = ''): number => MONTHS.get(squash(text)) ?? Number(squash(text));

const withMonth = (year: string, month: number): string =>
  month >= 1 && month <= 12 ? `${year}-${String(month).padStart(2, '0')}` : year;

const inFull = (year = ''): string => (year.length > 2 ? year : `${Number(year) < 50 ? 20 : 19}${year}`);

/** 03/04/2020 is March in one country and April in the next, so it keeps only its year. */
function monthOfFullDate({ first, second, separator }: Record<string, string | undefined>): string | undefined {
  if (separator === '.' || Number(first) > 12 || first === second) return second;
  return Number(second) > 12 ? first : undefined;
}
