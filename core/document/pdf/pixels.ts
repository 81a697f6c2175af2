import type { Box, HiddenReason } from '../document';
import { boxAround } from '../layout/page';
import { blendsIn, type Colour } from '../visibility';
import type { PdfPage } from './geometry';
import { type Picture, render } from './render';
import type { Doubt } from './suspects';
import type { PdfWord } from './words';

const PICTURE_SIDE = 800;
const FAINTEST_CHANGE = 8;

/** Settles doubts by drawing the page without the suspects, and with them where that is needed. Gives the hidden ones. */
export function examine(page: PdfPage, suspects: Map<PdfWord, Doubt>): [PdfWord, HiddenReason][] {
  const words = [...suspects.keys()];
  const part = boxAround(words);
  setPainted(page, words, false);
  const bare = render(page, 'colour', PICTURE_SIDE, part);
  setPainted(page, words, true);
  let shown: Picture | undefined;
  return words.flatMap((word): [PdfWord, HiddenReason][] => {
    if (!somePixel(bare, word, (at) => !blendsIn(word.ink.colour, colourAt(bare, at), word.ink.opacity)))
      return [[word, 'background colour']];
    if (suspects.get(word) === 'ground') return [];
    return differWithin((shown ??= render(page, 'colour', PICTURE_SIDE, part)), bare, coreOf(word))
      ? []
      : [[word, 'covered']];
  });
}

/** A test of whether the page shows anything but one flat colour in a box. */
export function inkTestFor(page: PdfPage): (box: Box) => boolean {
  const picture = render(page, 'colour', PICTURE_SIDE);
  return (box) => {
    let paper: Colour | undefined;
    return somePixel(picture, box, (at) => !blendsIn(colourAt(picture, at), (paper ??= colourAt(picture, at))));
  };
}

function setPainted({ engine: { api }, text }: PdfPage, words: PdfWord[], painted: boolean): void {
  for (const { first, last } of words) {
    for (let i = first; i <= last; i++)
      api.FPDFPageObj_SetIsActive(api.FPDFText_GetTextObject(text, i), Number(painted));
  }
}

/** A line that a page break has cut off still shows its tips, so only its middle counts. A full stop has no middle. */
export function coreOf({ left, top, right, bottom, size, text }: PdfWord): Box {
  const inset = /[\p{L}\p{N}]/u.test(text) ? 0.35 * size : 0;
  return { left, top: top + inset, right, bottom: bottom - inset };
}

function differWithin(a: Picture, b: Picture, box: Box): boolean {
  return somePixel(a, box, (at) =>
    colourAt(a, at).some((channel, i) => Math.abs(channel - (colourAt(b, at)[i] ?? 0)) > FAINTEST_CHANGE),
  );
}

const colourAt = ({ pixels }: Picture, at: number): Colour => [
  pixels[at + 2] ?? 0,
  pixels[at + 1] ?? 0,
  pixels[at] ?? 0,
];

function somePixel({ x, y, width, height, scale }: Picture, box: Box, test: (at: number) => boolean): boolean {
  const [left, right] = [
    Math.max(0, Math.floor(box.left * scale) - x),
    Math.min(width, Math.ceil(box.right * scale) - x),
  ];
  const [top, bottom] = [
    Math.max(0, Math.floor(box.top * scale) - y),
    Math.min(height, Math.ceil(box.bottom * scale) - y),
  ];
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) if (test(3 * (row * width + column))) return true;
  }
  return false;
}
