import type { Box } from '../document';
import type { Word } from '../layout/page';
import { twinFinder } from './doubles';
import { type PdfPage, writtenBox } from './geometry';
import { type Ink, inksOf } from './ink';
import type { Drawing } from './shapes';

export interface PdfWord extends Word {
  ink: Ink;
  /** Its first and last character in the page's text. */
  first: number;
  last: number;
}

/** What PDFium puts in place of a hyphen at a line's end. */
const LINE_END_HYPHEN = 2;
/** "f" and "/", the glyphs that lean over their neighbours. */
const leans = (code: number): boolean => code === 0x66 || code === 0x2f;
const isSpace = (code: number): boolean => (code <= 0x20 && code !== LINE_END_HYPHEN) || code === 0xa0;

/**
 * A page's words. Only the two ends of each are measured, unless they differ in ink or do not lie as one word's ends
 * do: some files make every character an object of its own.
 */
export function readWords(page: PdfPage, drawing: Drawing): PdfWord[] {
  const { engine, text, toView } = page;
  const { api, out } = engine;
  const inkOf = inksOf(page, drawing.faded);
  const count = api.FPDFText_CountChars(text);
  const codes = new Uint32Array(count);
  const words: PdfWord[] = [];

  const inkAt = (index: number): Ink | undefined => {
    const object = api.FPDFText_GetTextObject(text, index);
    return object ? inkOf(index, object) : undefined;
  };
  const boxAt = (index: number): Box => {
    api.FPDFText_GetLooseCharBox(text, index, out);
    return writtenBox(engine, toView);
  };

  function add(first: number, last: number, attached: boolean): void {
    const [ink, start, end] = [inkAt(first), boxAt(first), boxAt(last)];
    const [left, right] = [Math.min(start.left, end.left), Math.max(start.right, end.right)];
    const liesWhole =
      ink &&
      (!ink.upright ||
        (Math.abs(start.bottom - end.bottom) < 0.4 * ink.size && right - left < 1.3 * ink.size * (last - first + 1)));
    if (first < last && (!liesWhole || inkAt(last) !== ink)) {
      const middle = (first + last) >> 1;
      add(first, middle, attached);
      add(middle + 1, last, true);
    } else if (ink) {
      api.FPDFText_GetCharOrigin(text, first, out, out + 8);
      const baseline = engine.double(0) * toView[1] + engine.double(1) * toView[3] + toView[5];
      const top = ink.upright ? baseline - 0.8 * ink.size : Math.min(start.top, end.top);
      const bottom = ink.upright ? top + ink.size : Math.max(start.bottom, end.bottom);
      const { size, bold, font } = ink;
      words.push({
        text: spell(codes, first, last),
        left,
        top,
        right,
        bottom,
        size,
        bold,
        italic: font.italic,
        attached,
        ink,
        first,
        last,
      });
    }
  }

  const twinAfter = twinFinder(page, drawing);
  let [first, attached] = [0, false];
  for (let index = 0; index < count; index++) {
    const code = api.FPDFText_GetUnicode(text, index);
    codes[index] = code;
    const twin = leans(code) ? twinAfter(index) : undefined;
    if (!twin && !isSpace(code) && code !== LINE_END_HYPHEN && index < count - 1) continue;
    const last = isSpace(code) ? index - 1 : index;
    if (first <= last) add(first, last, attached);
    const word = twin ? words.at(-1) : undefined;
    if (word) Object.assign(word, { text: word.text + String.fromCharCode(code), right: twin });
    // PDFium makes up a space for the hole that the twin left.
    attached = Boolean(twin) || (attached && first === index && api.FPDFText_IsGenerated(text, index) === 1);
    first = index + 1;
  }
  return words;
}

function spell(codes: Uint32Array, first: number, last: number): string {
  let text = '';
  for (let i = first; i <= last; i++) {
    const code = codes[i] ?? 0;
    text +=
      code === LINE_END_HYPHEN || (code === 0xad && i === last) ? '-' : String.fromCodePoint(Math.min(code, 0x10ffff));
  }
  return text;
}
