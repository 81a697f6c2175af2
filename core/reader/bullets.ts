import type { Document } from '../document/document';
import { findPeriods } from '../resume/dates';
import type { Claim } from '../resume/schema';
import { hasBullet, singleSpaced, withoutBullet } from '../resume/text';
import { isFull } from './view';

export const opensInMidSentence = (line: string): boolean => /^\p{Ll}/u.test(line);

/** A description's lines as its points: wrapped lines are joined again, and points that share a line are parted. */
export function readBullets({ lines }: Document, described: number[]): Claim[] {
  const points: { line: number; column: number; parts: string[] }[] = [];
  described.forEach((line, i) => {
    const text = withoutMarginDate(lines[line]?.text ?? '');
    const last = points.at(-1)?.parts;
    const continues =
      last &&
      described[i - 1] === line - 1 &&
      !hasBullet(text) &&
      (opensInMidSentence(text) || (isFull(lines, line - 1) && !isWholeSentence(last)));
    for (const [index, { 0: part, index: column }] of [...text.matchAll(/.[^•]*/g)].entries()) {
      if (index === 0 && continues) last.push(part);
      else points.push({ line, column, parts: [part] });
    }
  });
  return points
    .map(({ line, column, parts }) => ({ line, column, text: parts.join('\n') }))
    .map((source) => ({ value: singleSpaced(withoutBullet(source.text)), source }))
    .filter(({ value }) => value);
}

/** A point with a bullet can have several sentences, and ends only at the next bullet. */
const isWholeSentence = (parts: string[]): boolean => !hasBullet(parts[0] ?? '') && (parts.at(-1) ?? '').endsWith('.');

function withoutMarginDate(text: string): string {
  const tab = text.lastIndexOf('\t');
  return tab > 0 && findPeriods(text.slice(tab)).length > 0 ? text.slice(0, tab) : text;
}
