import type { Line } from '../document';
import { toLine } from '../line';
import { joinWrappedCells } from './cells';
import { toBlocks } from './columns';
import { type Fragment, fragmentsOf } from './fragments';
import { boxAround, type Page, rowsOf } from './page';
import { withoutRunningText } from './running';

/** A gap that is this much of a line's height wider than the block's usual one sets the line apart. */
const EXTRA_SPACE = 0.3;

/** Words on pages as lines in reading order. */
export function layOut(pages: Page[]): Line[] {
  const { body, footer } = withoutRunningText(fragmentsOf(pages), pages);
  return [...toBlocks(body), footer].flatMap((block) => linesOf(joinWrappedCells(rowsOf(block)).flatMap(headingApart)));
}

/** A heading in the margin comes before the text beside it. */
function headingApart(row: Fragment[]): Fragment[][] {
  return row.length > 1 && row[0]?.heading && !row[1]?.heading ? [row.slice(0, 1), row.slice(1)] : [row];
}

function linesOf(rows: Fragment[][]): Line[] {
  const boxes = rows.map(boxAround);
  const gaps = boxes.map(({ top }, i) => top - (boxes[i - 1]?.bottom ?? -Infinity));
  const usualGap = Math.max(0, gaps.toSorted((a, b) => a - b)[gaps.length >> 2] ?? 0);
  return rows.flatMap((row, i) => {
    const [first, box] = [row[0], boxes[i]];
    const line = toLine(row.length === 1 && first ? first.runs : row.flatMap(({ runs }) => [...runs, { text: '\t' }]));
    if (!line || !first || !box) return [];
    line.page = first.page;
    line.box = {
      left: Math.round(box.left),
      top: Math.round(box.top - first.pageTop),
      right: Math.round(box.right),
      bottom: Math.round(box.bottom - first.pageTop),
    };
    const opensPage = i > 0 && rows[i - 1]?.[0]?.page !== first.page;
    line.spaced = i === 0 || (!opensPage && (gaps[i] ?? 0) > usualGap + EXTRA_SPACE * first.size);
    return line;
  });
}
