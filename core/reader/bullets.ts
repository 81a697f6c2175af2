import type { Document } from '../document/document';
import { findPeriods } from '../resume/dates';
import type { Claim, Source } from '../resume/schema';
import { hasBullet, singleSpaced, withoutBullet } from '../resume/text';
import { isFull } from './view';

export const opensInMidSentence = (line: string): boolean => /^\p{Ll}/u.test(line);

/** A description's lines as its points: wrapped lines are joined again, and points that share a line are parted. */
export function readBullets({ lines }: Document, described: number[]): Claim[] {
  const points: Source[] = [];
  described.forEach((line, i) => {
    const text = withoutMarginDate(lines[line]?.text ?? '');
    const last = points.at(-1);
    const continues =
      last &&
      described[i - 1] === line - 1 &&
      !hasBullet(text) &&
      (opensInMidSentence(text) || (isFull(lines, line - 1) && !(last.text.endsWith('.') && !hasBullet(last.text))));
    for (const [index, { 0: part, index: column }] of [...text.matchAll(/.[^•]*/g)].entries()) {
      if (index === 0 && last && continues) last.text += `\n${part}`;
      else points.push({ line, column, text: part });
    }
  });
  return points
    .map((source) => ({ value: singleSpaced(withoutBullet(source.text)), source }))
    .filter(({ value }) => value);
}

function withoutMarginDate(text: string): string {
  const tab = text.lastIndexOf('\t');
  return tab > 0 && findPeriods(text.slice(tab)).length > 0 ? text.slice(0, tab) : text;
}
