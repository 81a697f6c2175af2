import { type Section, sectionOpenedBy } from '../../resume/headings';
import type { Box } from '../document';
import type { Run } from '../line';
import { areLevel, boxAround, LONGEST_ROW, median, type Page, rowsOf, type Word } from './page';
import { isTracked, runsOf } from './spacing';

/** Words that follow each other on a line with no wide gap. Its box is measured down all the pages, as if they were one. */
export interface Fragment extends Box {
  text: string;
  runs: Run[];
  size: number;
  page: number;
  /** How far down its page starts. */
  pageTop: number;
  /** Its place in the file's own order. */
  order: number;
  heading?: Section;
}

/** Gaps, as shares of the font size. */
const WIDE_GAP = 0.85;
const WIDEST_STRETCHED_SPACE = 2.5;
const MARKER = /^(?:[^\p{L}\p{N}]|o|\d\d?[.)])$/u;

export function fragmentsOf(pages: Page[]): Fragment[][] {
  let [pageTop, firstOrder] = [0, 0];
  return pages.map(({ words, height }, index) => {
    const fragments = joinNeighbours(chainsOf(words)).map((chain): Fragment => {
      const runs = runsOf(chain.words);
      const text = runs.map((run) => run.text).join('');
      return {
        left: chain.left,
        right: chain.right,
        top: chain.top + pageTop,
        bottom: chain.bottom + pageTop,
        text,
        runs,
        size: chain.bottom - chain.top,
        page: index + 1,
        pageTop,
        order: firstOrder + chain.order,
        heading: sectionOpenedBy(text),
      };
    });
    pageTop += height;
    firstOrder += words.length;
    return fragments;
  });
}

interface Chain extends Box {
  words: Word[];
  order: number;
}

/** Most files store a line's words together, which settles most of the page without sorting. */
function chainsOf(words: Word[]): Chain[] {
  const chains: Chain[] = [];
  words.forEach((word, order) => {
    const chain = chains.at(-1);
    const last = chain?.words.at(-1);
    if (chain && last && areLevel(last, word) && follows(last, word)) extend(chain, word, [word]);
    else chains.push({ left: word.left, top: word.top, right: word.right, bottom: word.bottom, words: [word], order });
  });
  return chains;
}

function follows(a: Word, b: Word): boolean {
  // Right-to-left words follow each other leftwards.
  const gap = Math.max(b.left - a.right, a.left - b.right);
  return gap > -a.size && gap < WIDE_GAP * Math.max(a.size, b.size);
}

function extend(chain: Chain, box: Box, words: Word[]): void {
  // A bullet's or an icon's height says nothing about its line.
  if (isMarker(chain)) [chain.top, chain.bottom] = [box.top, box.bottom];
  chain.left = Math.min(chain.left, box.left);
  chain.right = Math.max(chain.right, box.right);
  for (const word of words) chain.words.push(word);
}

const isMarker = ({ words }: Chain): boolean => words.length === 1 && MARKER.test(words[0]?.text ?? '');

/** Joins what the file stores apart, or what a bullet's indent or a justified line's stretched spaces have parted. */
function joinNeighbours(chains: Chain[]): Chain[] {
  return rowsOf(chains).flatMap((row) => {
    if (row.length === 1) return row;
    const joined: Chain[] = [];
    const stretched = stretchedSpace(row);
    for (const chain of row) {
      const last = joined.at(-1);
      const size = chain.bottom - chain.top;
      const gap = chain.left - (last?.right ?? -Infinity);
      const reach =
        size *
        (last && (isMarker(last) || (isTracked(last.words.slice(-LONGEST_ROW)) && isTracked(chain.words)))
          ? WIDEST_STRETCHED_SPACE
          : WIDE_GAP);
      if (!last || (gap >= reach && !(Math.abs(gap - stretched) < 0.06 * size))) joined.push(chain);
      else if (gap > -size / 2) append(last, chain);
      else if (!fillIn(last, chain)) joined.push(chain);
    }
    return joined;
  });
}

function append(chain: Chain, next: Chain): void {
  if (isMarker(chain)) chain.order = next.order;
  // Nothing in the file says whether a space is between them, so the gap decides.
  else if (next.words[0]) next.words[0].attached = true;
  extend(chain, next, next.words);
}

/** A letter that its font lacks is drawn later, in another font, into the hole that was left for it. */
function fillIn(chain: Chain, { words }: Chain): boolean {
  if (chain.words.length + words.length > LONGEST_ROW || words.some(({ text }) => text.length > 2)) return false;
  for (const letter of words) {
    const at = chain.words.findLastIndex(({ left }) => left < letter.left) + 1;
    chain.words.splice(at, 0, letter);
    for (const word of chain.words.slice(at, at + 2)) word.attached = true;
  }
  return true;
}

/** The width of a justified or letter-spaced line's spaces. Evenly spaced tags differ from those by their capitals. */
function stretchedSpace(row: Chain[]): number {
  const loose = row.filter(({ words }) => words.length === 1 && /^(?:\p{Ll}|\p{L}$)/u.test(words[0]?.text ?? ''));
  if (loose.length < 3) return NaN;
  const gap = median(row.slice(1).map((chain, i) => chain.left - (row[i]?.right ?? 0)));
  const { top, bottom } = boxAround(loose);
  return gap < WIDEST_STRETCHED_SPACE * (bottom - top) ? gap : NaN;
}
