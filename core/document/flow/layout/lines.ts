import type { Line } from '../../document';
import { type Run, toLine } from '../../line';

/** A line with the empty space above it, in points. */
export interface SetLine extends Line {
  gap: number;
}

export const isListItem = (line: Line): boolean => line.text.startsWith('• ');

function runsOf({ text, size, bold, italic, styles = [{ size, bold, italic, column: 0 }] }: Line): Run[] {
  return styles.map(({ column, ...style }, i) => ({ ...style, text: text.slice(column, styles[i + 1]?.column) }));
}

/** One line from several, each keeping its styles. */
export function joinLines(lines: SetLine[], separator: string): SetLine[] {
  if (lines.length < 2) return lines;
  const joined = toLine(lines.flatMap((line) => [...runsOf(line), { text: separator }].filter((run) => run.text)));
  return joined ? [{ ...joined, gap: lines.reduce((gap, line) => Math.max(gap, line.gap), 0) }] : [];
}

/** The line with another text, in which what remains has not moved. */
export function rewrite(line: SetLine, text: string): SetLine[] {
  if (text === line.text) return [line];
  const rewritten = toLine(runsOf({ ...line, text }));
  return rewritten ? [{ ...rewritten, gap: line.gap }] : [];
}

/** A dash or an asterisk is a bullet only before a space, and Word's second-level "o" only before a wide gap. */
const TYPED_BULLET = /^(?:[•●○◦▪▫■□◆◇❖‣⁃∙·➢➤►▸✓✔]\s?|[-–*+]\s|o\t)(?=\S)/;

/** Every list item starts with "• ", whether it was typed or made with the editor's list button. */
export function withBullet(line: SetLine, isInList: boolean): SetLine[] {
  const typed = TYPED_BULLET.exec(line.text)?.[0];
  const isPhone = typed?.startsWith('+') && /^\+\s[\d(]/.test(line.text);
  const bullet = isPhone ? undefined : typed;
  if (bullet === '• ' || (!bullet && !isInList)) return [line];
  return rewrite(line, line.text.replace(bullet ?? '', ' '.repeat(bullet?.length ?? 0))).map((item) => ({
    ...item,
    text: `• ${item.text}`,
    ...(item.styles && { styles: item.styles.map((style, i) => ({ ...style, column: i && style.column + 2 })) }),
  }));
}
