import { middleOf, type Word } from '../layout/page';
import { blendsIn, WHITE } from '../visibility';
import type { Shape } from './shapes';
import type { PdfWord } from './words';

/** More dots than this are a chart or a pattern. */
const MOST_BULLETS = 200;

/** Browsers draw a list's bullets as shapes. This puts them into the text, and takes icons out of it. */
export function withPlainMarkers(words: PdfWord[], shapes: Shape[]): Word[] {
  const dots = shapes.filter(isDot).slice(0, MOST_BULLETS);
  const marked: Word[] = [];
  words.forEach((word, i) => {
    const before = words[i - 1];
    const opensLine = !before || before.top !== word.top || word.left - before.right > word.size;
    const { top, bottom, size, bold, italic } = word;
    const dot =
      opensLine &&
      dots.find(
        (each) =>
          word.left > each.right &&
          word.left - each.right < 2 * size &&
          Math.abs(middleOf(each) - middleOf(word)) < 0.35 * size,
      );
    if (dot) marked.push({ text: '•', left: dot.left, right: dot.right, top, bottom, size, bold, italic });
    if (!word.ink.font.icons) marked.push(word);
    else if (word.text.length === 1 && /^[\uF000-\uF0FF§ØüvnlqŸ•●➢✓]$/.test(word.text))
      marked.push({ ...word, text: word.text.replace(/[^\uF000-\uF0FF]/, '•') });
  });
  return marked;
}

function isDot({ left, top, right, bottom, kind, colour }: Shape): boolean {
  const [width, height] = [right - left, bottom - top];
  return (
    kind !== 'image' &&
    width > 1.5 &&
    width < 6.5 &&
    Math.abs(width - height) < 1 &&
    !(colour && blendsIn(colour, WHITE))
  );
}
