import type { Box } from '../document';
import { type PdfPage, writtenBox } from './geometry';
import type { Drawing } from './shapes';

/**
 * PDFium takes a glyph that overlaps its twin for an overprint and drops it, which turns an italic "ff" into "f" in
 * files that draw each letter on its own. The test that this returns gives the dropped twin's right edge.
 */
export function twinFinder(
  { engine, text, toView }: PdfPage,
  { objects, orderOf }: Drawing,
): (index: number) => number | undefined {
  const { api, out } = engine;
  const objectAt = (index: number): number => api.FPDFText_GetTextObject(text, index);
  const boxOf = (object: number): Box => {
    api.FPDFPageObj_GetBounds(object, out, out + 4, out + 8, out + 12);
    return writtenBox(engine, toView);
  };

  return (index) => {
    const object = objectAt(index);
    if (object === objectAt(index + 1) || object === objectAt(index - 1)) return undefined;
    const next = objects[(orderOf(object) ?? Infinity) + 1];
    if (!next || next === objectAt(index + 1) || next === objectAt(index + 2)) return undefined;
    const [glyph, twin] = [boxOf(object), boxOf(next)];
    const [shift, width] = [twin.left - glyph.left, glyph.right - glyph.left];
    const isSameShape = Math.abs(twin.right - glyph.right - shift) < 0.01 && Math.abs(twin.top - glyph.top) < 0.01;
    return isSameShape && shift > 0.2 * width && shift < width ? twin.right : undefined;
  };
}
