import type { Document, Line, Style } from '../document/document';
import { median } from '../document/layout/page';
import { type Section, sectionOpenedBy } from '../resume/headings';
import { hasBullet } from '../resume/text';
import type { Lexicon } from './lexicon';
import { mixAll } from './model/hash';
import { type Token, tokenise } from './tokens';

/** A line with what the features are made from. */
export interface LineView {
  number: number;
  source: Line;
  tokens: Token[];
  /** The kinds of all its words together. */
  kinds: number;
  /** Whether it has a date (1) or a range of dates (2). */
  dated: number;
  heading?: Section;
  bullet: boolean;
  /** Its weight, its size against the body text and its case. Headings of one rank share this. */
  look: number;
  /** Its next word would not have fitted, so the line below may be the rest of it. */
  full: boolean;
}

export interface View {
  lines: LineView[];
  lexicon: Lexicon;
  bodySize: number;
  largestSize: number;
}

/** How many lines around one are taken to show its column's width. */
const NEARBY = 8;

export function viewOf({ lines }: Document, lexicon: Lexicon): View {
  const sizes = lines.map(({ size }) => size ?? 0);
  const bodySize = median(sizes);
  const views = lines.map((source, number): LineView => {
    const tokens = tokenise(source, number, lexicon);
    let [kinds, dated] = [0, 0];
    for (const { word, type } of tokens) {
      kinds |= word.kinds;
      dated = Math.max(dated, type === 'range' ? 2 : Number(type === 'date'));
    }
    const { text } = source;
    const isCapitals = !/\p{Ll}/u.test(text) && /\p{Lu}{2}/u.test(text);
    return {
      number,
      source,
      tokens,
      kinds,
      dated,
      heading: sectionOpenedBy(text),
      bullet: hasBullet(text),
      look: mixAll(styleOf(source, bodySize), isCapitals),
      full: isFull(lines, number),
    };
  });
  return { lines: views, lexicon, bodySize, largestSize: sizes.reduce((a, b) => Math.max(a, b), 0) };
}

/** Bold, italic, and a size from 0 (small) through 1 (the body's) to 4 (a title's). */
export function styleOf({ size, bold, italic }: Style, bodySize: number): number {
  const ratio = size && bodySize ? size / bodySize : 1;
  const rank = Number(ratio > 0.96) + Number(ratio > 1.04) + Number(ratio > 1.25) + Number(ratio > 1.6);
  return 4 * rank + (bold ? 2 : 0) + (italic ? 1 : 0);
}

export function isFull(lines: Line[], number: number): boolean {
  const [line, next] = [lines[number], lines[number + 1]];
  if (!line || !next || next.spaced) return false;
  const nextWord = next.text.search(/\s|$/) + 1;
  // Only plain text wraps without boxes, and then at about 80 characters.
  if (!line.box) return !line.size && line.text.length + nextWord > 66 && line.text.length <= 100;
  let edge = line.box.right;
  for (let i = Math.max(0, number - NEARBY); i <= number + NEARBY; i++) {
    const box = lines[i]?.box;
    if (box && Math.abs(box.left - line.box.left) < 25) edge = Math.max(edge, box.right);
  }
  return line.box.right + (nextWord * (line.box.right - line.box.left)) / line.text.length > edge;
}
