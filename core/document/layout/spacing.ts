import type { Run } from '../line';
import { LONGEST_ROW, median, type Word } from './page';

/** Gaps, as shares of the font size. */
const NARROWEST_SPACE = 0.18;
const WIDEST_PLAIN_SPACE = 0.5;
const TYPEWRITER_WIDTH = 0.6;

/** A fragment's words as runs, with what a person sees between them: nothing, a space, or the gap between two tags. */
export function runsOf(words: Word[]): Run[] {
  const gaps = words.map(({ left, right }, i) => {
    const before = words[i - 1];
    return before ? Math.max(left - before.right, before.left - right) : NaN;
  });
  const isSpaced = isLetterSpaced(words);
  const letterGap = isSpaced ? 1.4 * median(gaps.slice(1)) : -Infinity;

  const isSplintered = areSplinters(words, gaps);

  const runs: Run[] = [];
  words.forEach((word, i) => {
    const { size, bold, italic } = word;
    const gap = gaps[i] ?? 0;
    const isJoined = i === 0 || gap <= letterGap || ((word.attached || isSplintered) && gap < NARROWEST_SPACE * size);
    const text = isJoined ? word.text : (!isSpaced && partsTags(words, gaps, i) ? '\t' : ' ') + word.text;
    const run = runs.at(-1);
    if (run && run.size === size && run.bold === bold && run.italic === italic) run.text += text;
    else runs.push({ text, size, bold, italic });
  });
  return runs;
}

/** Whether the gap before a word is wider than a space, and than the other spaces of its line. */
function partsTags(words: Word[], gaps: number[], i: number): boolean {
  const gap = gaps[i] ?? 0;
  const size = words[i]?.size ?? 0;
  return (
    gap > WIDEST_PLAIN_SPACE * size &&
    arePlain(words[i - 1], words[i]) &&
    (words.length === 2 ||
      gaps
        .slice(0, LONGEST_ROW)
        .some((other, j) => !words[j]?.attached && gap > 1.8 * other && other > NARROWEST_SPACE * size))
  );
}

/** Neither a bullet, nor the end of a sentence, nor letter-spaced capitals, nor a typewriter's words. */
function arePlain(before?: Word, after?: Word): boolean {
  if (!before || !after || isTracked([before, after])) return false;
  const isTyped = ({ text, left, right, size }: Word): boolean =>
    Math.abs((right - left) / (size * text.length) - TYPEWRITER_WIDTH) < 0.01;
  if (isTyped(before) && isTyped(after)) return false;
  return /[\p{L}\p{N}+#)]$/u.test(before.text) && /^[\p{L}\p{N}.]/u.test(after.text);
}

/** Slightly spaced capitals come in pieces of a letter or two, with less than a space between them. */
function areSplinters(words: Word[], gaps: number[]): boolean {
  if (words.some(({ text }) => /\p{Ll}/u.test(text))) return false;
  const tight = words.filter(
    ({ text, size, italic }, i) => (gaps[i] ?? NaN) < NARROWEST_SPACE * size && !italic && /^\p{Lu}{1,2}$/u.test(text),
  );
  return tight.length >= 2;
}

/** In a letter-spaced heading nearly every letter comes as a word. */
function isLetterSpaced(words: Word[]): boolean {
  const letters = words.reduce(
    (count, { text }) => count + Number(text.length === 1 && /[\p{Lu}\p{Ll}]/u.test(text)),
    0,
  );
  return letters >= 3 && letters >= 0.6 * words.length;
}

/** Capitals that are set wider than capitals are by nature. The words of such a line stand far apart. */
export function isTracked(words: Word[]): boolean {
  const letters = words.map(({ text }) => text).join('');
  if (!/^[\p{Lu}&]{2,}$/u.test(letters)) return false;
  return (
    words.length === letters.length ||
    words.every(({ text, left, right, size }) => right - left > 0.78 * size * text.length)
  );
}
