import { isListItem, joinLines, type SetLine, withBullet } from './lines';

const LONGEST_LABEL = 40;
const MOST_LABEL_LINES = 2;
const YEAR = /\b(?:19|20)\d\d\b/;
const OPEN_RANGE = /\d\s?(?:[-–—]|to|bis|à)$/;

/** The lines of a table row in reading order, from the lines of each of its cells. */
export function readRow(allCells: SetLine[][]): SetLine[] {
  const cells = allCells.filter((cell) => cell.length > 0).map(mendDateRange);
  const [first = [], second = [], ...others] = cells;
  if (cells.length < 2) return first;
  // A bullet can have a cell of its own.
  if (cells.every((cell) => cell.length === 1))
    return joinLines(cells.flat(), '\t').flatMap((line) => withBullet(line, false));
  if (cells.filter((cell) => !isLabel(cell)).length <= 1) return readAcross(cells);
  return isLabel(first) ? [...readAcross([first, second]), ...readDown(others)] : readDown(cells);
}

/** A heading, a date, or a date with a place. */
function isLabel(cell: SetLine[]): boolean {
  return (
    cell.length <= MOST_LABEL_LINES &&
    cell.every((line) => line.text.length <= LONGEST_LABEL && !isListItem(line)) &&
    (cell.length === 1 || cell.some((line) => YEAR.test(line.text)))
  );
}

/** In a narrow cell, the end of a range is often put under its start. */
function mendDateRange(cell: SetLine[]): SetLine[] {
  const start = cell[0]?.text ?? '';
  if (start.length > LONGEST_LABEL || !OPEN_RANGE.test(start)) return cell;
  return [...joinLines(cell.slice(0, 2), ' '), ...cell.slice(2)];
}

/** Labels join the lines beside them, as far as the first list item. */
function readAcross(cells: SetLine[][]): SetLine[] {
  const heads = cells.map((cell) => {
    const top = cell.slice(0, MOST_LABEL_LINES);
    return top.some(isListItem) ? top.slice(0, top.findIndex(isListItem)) : top;
  });
  const across = Array.from({ length: MOST_LABEL_LINES }, (_, i) => heads.flatMap((head) => head[i] ?? []));
  return [
    ...across.flatMap((lines) => joinLines(lines, '\t')),
    ...cells.flatMap((cell, i) => cell.slice(heads[i]?.length)),
  ];
}

function readDown(cells: SetLine[][]): SetLine[] {
  return cells.flatMap((cell, i) => (i > 0 ? setApart(cell) : cell));
}

export function setApart(lines: SetLine[]): SetLine[] {
  return lines.map((line, i) => (i === 0 && !isListItem(line) ? { ...line, gap: Infinity } : line));
}
