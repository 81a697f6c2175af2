import { findDates } from '../dates';
import { departmentNamed } from '../departments';
import { findEmails } from '../emails';
import { normaliseLink } from '../links';
import { normalisePhone } from '../phones';
import type { Claim, Field, Source } from '../schema';
import { foldSkill } from '../skills';
import { singleSpaced } from '../text';

interface Context {
  lines: string[];
  locate: (text: string) => Source[];
  /** The line near which the value is expected. */
  near?: number;
}

/**
 * What a person typed, in the form that voted values have, with the nearest words in the document that say the same.
 * It throws, in words for that person, if the text cannot be such a value.
 */
export function claimOf(field: Field, typed: string, { lines, locate, near = 0 }: Context): Claim {
  const value = normalise(field, singleSpaced(typed));
  if (field === 'department') return { value };
  const sources = field === 'start' || field === 'end' ? datesIn(lines, value) : [...locate(typed), ...locate(value)];
  return { value, source: sources.toSorted((a, b) => Math.abs(a.line - near) - Math.abs(b.line - near))[0] };
}

function normalise(field: Field, text: string): string {
  switch (field) {
    case 'start':
    case 'end': {
      const [date] = findDates(text);
      // "Marhc 2021" must not pass for the year alone.
      if (date?.text === text) return date.value;
      throw new Error('Write a date such as “Mar 2021”, “2021” or “present”.');
    }
    case 'email':
      if (findEmails(text)[0] === text) return text;
      throw new Error('Write an address such as name@example.org.');
    case 'department': {
      const known = departmentNamed(text);
      if (known) return known;
      throw new Error('Choose one of the listed departments.');
    }
    case 'phone':
      return normalisePhone(text);
    case 'linkedin':
    case 'github':
    case 'website':
      return normaliseLink(text);
    case 'skills':
      return foldSkill(text);
    default:
      return text;
  }
}

function datesIn(lines: string[], value: string): Source[] {
  return lines.flatMap((words, line) =>
    findDates(words).flatMap((date) => (date.value === value ? { line, column: date.column, text: date.text } : [])),
  );
}
