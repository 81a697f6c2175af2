import { findDates } from '../../resume/dates';
import { sectionOpenedBy } from '../../resume/headings';
import { hasBullet } from '../../resume/text';
import type { Fragment } from './fragments';
import { LONGEST_ROW, middleOf } from './page';

const DASH = /(?:[-–—|]| to| bis)$/;
/** Some timelines stack two dates with a stroke between them. */
const STROKE = /^[-–—|]$/;

/** Moves the wrapped lines of a table's cell up into its first line, so that the cell beside it does not cut them. */
export function joinWrappedCells(rows: Fragment[][]): Fragment[][] {
  rows.forEach((row, index) => {
    if (rows.slice(index, index + 3).some(({ length }) => length > LONGEST_ROW)) return;
    joinCentredCells(row, rows[index + 1], rows[index + 2]);
    for (let i = 0; i < row.length; i++) {
      const [cell, beside] = [row[i], row[i + 1]];
      if (!cell || (row.length === 1 && !DASH.test(cell.text))) continue;
      let last = cell;
      for (const lower of rows.slice(index + 1, index + 5)) {
        const next = lower.find((fragment) => isBelow(fragment, last));
        if (!next) continue;
        if (!continues(last, next, beside)) break;
        lower.splice(lower.indexOf(next), 1);
        append(cell, next);
        last = next;
      }
    }
  });
  return rows.filter((row) => row.length > 0);
}

/** In a row whose cells are centred vertically, those of one line stand between the two lines of the others. */
function joinCentredCells(upper: Fragment[], middle: Fragment[] = [], lower: Fragment[] = []): void {
  const [above, between, below] = [upper[0], middle[0], lower[0]];
  if (!above || !between || !below || upper.length !== lower.length || upper.length + middle.length < 3) return;
  const isCentred =
    below.top - above.bottom < 0.7 * above.size &&
    Math.abs(middleOf(between) - (middleOf(above) + middleOf(below)) / 2) < 1.5;
  if (!isCentred || !upper.every((cell, i) => wrapsInto(cell, lower[i]))) return;
  lower.splice(0).forEach((next, i) => append(upper[i]!, next));
  upper.push(...middle.splice(0));
  upper.sort((a, b) => a.left - b.left);
}

const wrapsInto = (cell: Fragment, next?: Fragment): boolean =>
  next !== undefined && isBelow(next, cell) && next.size === cell.size && next.runs[0]?.bold === cell.runs[0]?.bold;

function append(cell: Fragment, next: Fragment): void {
  cell.runs.push({ text: ' ' }, ...next.runs);
  cell.text += ` ${next.text}`;
  cell.heading = sectionOpenedBy(cell.text);
}

function isBelow(lower: Fragment, upper: Fragment): boolean {
  return lower.left < upper.right && upper.left < lower.right && lower.top - upper.bottom < upper.size;
}

const isDate = ({ text }: Fragment): boolean => text.length < 25 && findDates(text).length === 1;

function continues(upper: Fragment, lower: Fragment, beside?: Fragment): boolean {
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
