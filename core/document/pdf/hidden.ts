import { Budget } from '../budget';
import { cleanText } from '../clean';
import type { HiddenReason, HiddenText } from '../document';
import { areLevel } from '../layout/page';
import { LOWEST_LEGIBLE_OPACITY, SMALLEST_LEGIBLE_SIZE } from '../visibility';
import { holdsCentreOf, type PdfPage } from './geometry';
import { coreOf, examine, inkTestFor } from './pixels';
import type { Drawing } from './shapes';
import { findSuspects } from './suspects';
import type { PdfWord } from './words';

/** A scan may carry a few words of real text, such as the scanner's stamp. */
export const FEWEST_WORDS_OF_A_TEXT_PAGE = 15;

/** Each transparent word is compared with every shape on its page. */
const MOST_COMPARISONS = 30_000_000;

/** Parts a page's words into those that a person sees and those that they do not. */
export function sift(page: PdfPage, words: PdfWord[], drawing: Drawing): { visible: PdfWord[]; hidden: HiddenText[] } {
  const reasons = new Map<PdfWord, HiddenReason>();
  const sheet = { left: 0, top: 0, right: page.width, bottom: page.height };
  const budget = new Budget(MOST_COMPARISONS);
  for (const word of words) {
    if (!holdsCentreOf(sheet, word)) reasons.set(word, 'off the page');
    else if (word.ink.opacity < LOWEST_LEGIBLE_OPACITY) {
      budget.spend(drawing.shapes.length);
      if (liesOnOutlines(word, drawing)) word.bold = true;
      else reasons.set(word, 'transparent');
    } else if (isTiny(word)) reasons.set(word, 'tiny');
  }
  const rest = (): PdfWord[] => (reasons.size > 0 ? words.filter((word) => !reasons.has(word)) : words);

  const suspects = findSuspects(
    page,
    rest().filter(({ ink }) => ink.opacity >= LOWEST_LEGIBLE_OPACITY),
    drawing,
  );
  if (suspects.size > 0) for (const [word, reason] of examine(page, suspects)) reasons.set(word, reason);

  // Browsers print gradient or shadowed letters as a masked shape, and lay transparent text over it.
  const masked = [...reasons.keys()].filter(
    (word) => reasons.get(word) === 'transparent' && liesOnStrip(word, drawing),
  );
  if (masked.length > 0) {
    const [hasInk, painted] = [inkTestFor(page), rest()];
    budget.spend(masked.length * painted.length);
    for (const word of masked)
      if (hasInk(coreOf(word)) && !painted.some((other) => overlap(word, other))) reasons.delete(word);
  }

  // On a scan, the unseen words that lie on the image's ink are its OCR layer.
  if (reasons.size > 0 && words.length - reasons.size < FEWEST_WORDS_OF_A_TEXT_PAGE && hasScan(page, drawing)) {
    const hasInk = inkTestFor(page);
    for (const [word, reason] of reasons) if (reason !== 'tiny' && hasInk(word)) reasons.delete(word);
  }
  return { visible: rest(), hidden: report(words, reasons) };
}

/** Browsers draw a bold face that a font lacks as shapes, and lay transparent text over them. */
function liesOnOutlines(word: PdfWord, { shapes }: Drawing): boolean {
  const drawn = shapes.reduce((width, shape) => {
    const isGlyphs =
      shape.kind !== 'image' && !shape.solid && shape.bottom - shape.top < 1.3 * word.size && areLevel(shape, word);
    return width + (isGlyphs ? Math.max(0, Math.min(shape.right, word.right) - Math.max(shape.left, word.left)) : 0);
  }, 0);
  return drawn > 0.4 * (word.right - word.left);
}

/** Whether a word lies within a filled shape that is about one line high. */
function liesOnStrip(word: PdfWord, { shapes }: Drawing): boolean {
  return shapes.some(
    ({ kind, left, top, right, bottom }) =>
      kind === 'fill' &&
      bottom - top < 2 * word.size &&
      Math.max(left - word.left, word.right - right, top - word.top, word.bottom - bottom) < 0.1 * word.size,
  );
}

const overlap = (a: PdfWord, b: PdfWord): boolean => a.left < b.right && b.left < a.right && areLevel(a, b);

/** Too small, or squeezed too narrow. */
function isTiny({ size, left, right, text }: PdfWord): boolean {
  return size < SMALLEST_LEGIBLE_SIZE || (text.length > 3 && right - left < 0.5 * text.length);
}

export function hasScan({ width, height }: PdfPage, { shapes }: Drawing): boolean {
  const covered = shapes.reduce(
    (area, { kind, left, top, right, bottom }) => area + (kind === 'image' ? (right - left) * (bottom - top) : 0),
    0,
  );
  return covered > 0.3 * width * height;
}

/** Neighbouring words make one passage. Stray marks with nothing to read are not worth an alarm. */
function report(words: PdfWord[], reasons: Map<PdfWord, HiddenReason>): HiddenText[] {
  const passages: HiddenText[] = [];
  let open: HiddenText | undefined;
  for (const word of reasons.size > 0 ? words : []) {
    const reason = reasons.get(word);
    if (!reason || word.ink.font.icons) open = undefined;
    else if (open?.reason === reason) open.text += (word.attached ? '' : ' ') + word.text;
    else passages.push((open = { text: word.text, reason }));
  }
  return passages
    .map(({ text, reason }) => ({ text: cleanText(text), reason }))
    .filter(({ text }) => /[\p{L}\p{N}]{2}/u.test(text));
}
