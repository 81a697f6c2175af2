import { findDates } from '../../resume/dates';
import { sectionOpenedBy } from '../../resume/headings';
import { hasBullet } from '../../resume/text';
import type { Fragment } from './fragments';

const DASH = /(?:[-–—|]| to| bis)$/;
/** Some timelines stack two dates with a stroke between them. */
const STROKE = /^[-–—|]$/;

/** Moves the wrapped lines of a table's cell up into its first line, so that the cell beside it does not cut them. */
export function joinWrappedCells(rows: Fragment[][]): Fragment[][] {
  rows.forEach((row, index) => {
    for (let i = 0; i < row.length; i++) {
      const [cell, beside] = [row[i], row[i + 1]];
      if (!cell || (row.length === 1 && !DASH.test(cell.text))) continue;
      let last = cell;
      for (const lower of rows.slice(index + 1, index + 5)) {
        const next = lower.find((fragment) => isBelow(fragment, last));
        if (!next) continue;
        if (!continues(last, next, beside)) break;
        lower.splice(lower.indexOf(next), 1);
        cell.runs.push({ text: ' ' }, ...next.runs);
        cell.text += ` ${next.text}`;
        cell.heading = sectionOpenedBy(cell.text);
        last = next;
      }
    }
  });
  return rows.filter((row) => row.length > 0);
}

function isBelow(lower: Fragment, upper: Fragment): boolean {
  return lower.left < upper.right && upper.left < lower.right && lower.top - upper.bottom < upper.size;
}

function continues(upper: Fragment, lower: Fragment, beside?: Fragment): boolean {
  const isDate = ({ text }: Fragment): boolean => text.length < 25 && findDates(text).length === 1;
  if ((STROKE.test(lower.text) && isDate(upper)) || (STROKE.test(upper.text) && isDate(lower))) return true;
  if (Math.abs(upper.size - lower.size) > 0.5 || hasBullet(lower.text.replace(/^[-–—]/, ''))) return false;
  const isCutRange = DASH.test(upper.text) || /^(?:[-–—]|to )/.test(lower.text);
  if (isCutRange && isDate(upper) && isDate(lower)) return true;
  if (!beside || lower.right > beside.left) return false;
  if (sectionOpenedBy(`${upper.text} ${lower.text}`)) return true;
  // The file stores a cell's lines together, and a line wraps only when its next word does not fit.
  const nextWord = (lower.right - lower.left) * ((lower.text.split(' ')[0]?.length ?? 0) / lower.text.length);
  const storedTogether = upper.order < lower.order && lower.order < beside.order;
  return (
    storedTogether &&
    upper.right + nextWord + 2 * upper.size > beside.left &&
    upper.runs.at(-1)?.bold === lower.runs[0]?.bold
  );
}
