import type { Box } from '../document';

/** A word where it stands on its page. Its box runs from 0.8 of its size above the baseline to 0.2 below. */
export interface Word extends Box {
  text: string;
  size: number;
  bold?: boolean;
  italic?: boolean;
  /** It touches the word before it, with no space between: only the style changes. */
  attached?: boolean;
}

export interface Page {
  height: number;
  /** In the order in which the file stores them, which is a hint at the reading order and no more. */
  words: Word[];
}

/** No line has more words, and no row more cells. Looking no further keeps a crowded page's cost in step with its size. */
export const LONGEST_ROW = 200;

export function boxAround(boxes: Box[]): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { left, top, right, bottom } of boxes) {
    box.left = Math.min(box.left, left);
    box.top = Math.min(box.top, top);
    box.right = Math.max(box.right, right);
    box.bottom = Math.max(box.bottom, bottom);
  }
  return box;
}

export const middleOf = ({ top, bottom }: Box): number => (top + bottom) / 2;

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

/** Whether two boxes stand on one line: they share more than half of the smaller one's height. */
export function areLevel(a: Box, b: Box): boolean {
  const shared = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return shared > 0.55 * Math.min(a.bottom - a.top, b.bottom - b.top);
}

/** Boxes line by line from the top, each line from the left. */
export function rowsOf<T extends Box>(boxes: T[]): T[][] {
  const rows: T[][] = [];
  for (const box of boxes.toSorted((a, b) => middleOf(a) - middleOf(b))) {
    const row = rows.at(-1);
    if (row?.[0] && areLevel(row[0], box)) row.push(box);
    else rows.push([box]);
  }
  for (const row of rows) if (row.length > 1) row.sort((a, b) => a.left - b.left);
  return rows;
}
