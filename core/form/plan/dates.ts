import { PRESENT } from '../../resume/dates';
import type { Verdict } from '../../resume/schema';
import { LANGUAGES } from '../../resume/text';
import type { Field } from '../field';
import { type Answer, confidenceOf, OFFERED_BELOW, plainly } from './answer';

/** Such as MM/YYYY, TT.MM.JJJJ or jj/mm/aaaa. */
const FORMAT = /\b(?:(?:dd|tt|jj|mm|yyyy|jjjj|aaaa) ?[./-] ?){1,2}(?:yyyy|jjjj|aaaa|yy|dd|mm)\b/i;
const NATIVE_FORMATS: Record<string, string> = { date: 'yyyy-mm-dd', month: 'yyyy-mm' };

const monthName = (month: string, language: string, style: 'long' | 'short'): string =>
  new Date(2000, Number(month) - 1, 15).toLocaleString(language, { month: style });

/** A date in the field's own format. One that needs a month gets nothing from a resume that gives only the year. */
export function dateAnswer(date: Verdict | undefined, unit: string, field: Field): Answer | undefined {
  if (!date || date.value === PRESENT) return undefined;
  const [year = '', month] = date.value.split('-');
  if (unit === 'Year') return plainly(date, year);
  const format = NATIVE_FORMATS[field.type] ?? FORMAT.exec(`${field.hint} ${field.label}`)?.[0];
  if (!month) return unit === 'Month' || format ? undefined : plainly(date, year);
  const confidence = confidenceOf(date);
  if (unit === 'Month') {
    const names = (['long', 'short'] as const).flatMap((style) =>
      LANGUAGES.map((each) => monthName(month, each, style)),
    );
    const numbers = [month, String(Number(month))];
    return {
      spellings: numbers,
      choices: [{ names: [...names, ...numbers], queries: [names[0] ?? month, month] }],
      confidence,
    };
  }
  const text = (format ?? 'mm/yyyy')
    .replace(/yyyy|jjjj|aaaa/i, year)
    .replace(/yy/i, year.slice(2))
    .replace(/mm/i, month);
  const withDay = text.replace(/dd|tt|jj/i, '01');
  // The first of the month is the form's demand and not the resume's word, so it is marked.
  return {
    spellings: [withDay],
    choices: [],
    confidence: withDay === text ? confidence : Math.min(confidence, OFFERED_BELOW),
  };
}
