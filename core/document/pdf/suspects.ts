import type { Box } from '../document';
import { boxAround } from '../layout/page';
import { blendsIn, WHITE } from '../visibility';
import { boxBetween, holdsCentreOf, type PdfPage } from './geometry';
import type { Drawing, Shape } from './shapes';
import type { PdfWord } from './words';

/** With more shapes than this, drawing the page is cheaper than reasoning about it. */
const MOST_SHAPES = 300;

/** `ground`: what is behind the word may be of its colour. `cover`: the word may not get painted, or be painted over. */
export type Doubt = 'ground' | 'cover';

/** The words that geometry alone cannot show to be visible. On most pages there are none. */
export function findSuspects(page: PdfPage, words: PdfWord[], { shapes, orderOf }: Drawing): Map<PdfWord, Doubt> {
  const grounds = shapes
    .filter(({ kind, left, top, right, bottom }) => kind !== 'outline' && Math.min(right - left, bottom - top) > 5)
    .toReversed();
  if (grounds.length > MOST_SHAPES) return new Map(words.map((word) => [word, 'cover']));
  const objectOf = (word: PdfWord): number => page.engine.api.FPDFText_GetTextObject(page.text, word.first);

  const isOver = ({ order }: Shape, word: PdfWord): boolean =>
    // A shape with only shapes before it is under all text.
    shapes[order]?.order !== order && order > (orderOf(objectOf(word)) ?? 0);

  function doubtAbout(word: PdfWord): Doubt | undefined {
    for (const ground of grounds) {
      if (!holdsCentreOf(ground, word)) continue;
      if (isOver(ground, word)) return 'cover';
      if (!ground.colour || blendsIn(word.ink.colour, ground.colour, word.ink.opacity)) return 'ground';
      if (ground.solid) return undefined;
    }
    return blendsIn(word.ink.colour, WHITE, word.ink.opacity) ? 'ground' : undefined;
  }

  const suspects = new Map<PdfWord, Doubt>();
  let masked = false;
  words.forEach((word, i) => {
    const before = words[i - 1];
    if (before?.ink !== word.ink || before.top !== word.top) masked = mayBeMasked(page, objectOf(word), word);
    const doubt = masked ? 'cover' : doubtAbout(word);
    if (doubt) suspects.set(word, doubt);
  });
  return suspects;
}

/** Whether a word lies outside its clipping path, or in a layer that can be switched off. */
function mayBeMasked({ engine, toView }: PdfPage, object: number, word: Box): boolean {
  const { api, out } = engine;
  for (let i = api.FPDFPageObj_CountMarks(object) - 1; i >= 0; i--) {
    api.FPDFPageObjMark_GetName(api.FPDFPageObj_GetMark(object, i), out + 8, 64, out);
    // "OC" in UTF-16, with its closing zero.
    if (engine.integer(0) === 6 && engine.integer(2) === 0x43_00_4f) return true;
  }
  const clip = api.FPDFPageObj_GetClipPath(object);
  for (let path = api.FPDFClipPath_CountPaths(clip) - 1; path >= 0; path--) {
    const corners: Box[] = [];
    for (let i = Math.min(api.FPDFClipPath_CountPathSegments(clip, path), 32) - 1; i >= 0; i--) {
      api.FPDFPathSegment_GetPoint(api.FPDFClipPath_GetPathSegment(clip, path, i), out, out + 4);
      corners.push(boxBetween(engine.float(0), engine.float(1), engine.float(0), engine.float(1), toView));
    }
    if (!holdsCentreOf(boxAround(corners), word)) return true;
  }
  return false;
}
