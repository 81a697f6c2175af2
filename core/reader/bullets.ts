import type { Document } from '../document/document';
import { findPeriods } from '../resume/dates';
import type { Claim } from '../resume/schema';
import { hasBullet, singleSpaced, withoutBullet } from '../resume/text';

/** A description's lines as its points, with wrapped lines joined again. */
export function readBullets(document: Document, lines: number[]): Claim[] {
  const points: { line: number; text: string }[] = [];
  for (const line of lines) {
    const text = withoutMarginDate(document.lines[line]?.text ?? '');
    const last = points.at(-1);
    if (last && continues(last.text, text)) last.text += `\n${text}`;
    else points.push({ line, text });
  }
  return points.map(({ line, text }) => ({
    value: singleSpaced(withoutBullet(text)),
    source: { line, column: 0, text },
  }));
}

function withoutMarginDate(text: string): string {
  const tab = text.lastIndexOf('\t');
  return tab > 0 && findPeriods(text.slice(tab)).length > 0 ? text.slice(0, tab) : text;
}

function continues(point: string, line: string): boolean {
  return !hasBullet(line) && (hasBullet(point) || /^\p{Ll}/u.test(line));
}
