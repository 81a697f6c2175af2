import type { Colour } from '../visibility';
import type { Engine } from './engine';
import { matrixThen, type PdfPage } from './geometry';
import type { Drawing } from './shapes';

/** How a piece of text is drawn. Equal inks on a page are one object. */
export interface Ink {
  font: Font;
  size: number;
  bold: boolean;
  colour: Colour;
  opacity: number;
  /** It runs from left to right on the page as shown. */
  upright: boolean;
}

export interface Font {
  bold: boolean;
  italic: boolean;
  /** Its glyphs are pictures, whatever letters the file says they are. */
  icons: boolean;
}

const RENDER_MODE = { stroke: 1, fillAndStroke: 2, invisible: 3, clipOnly: 7 };

/** Looks up the ink of a character. Most calls end after comparing five numbers with the last ink's. */
export function inksOf(
  { engine, text, toView }: PdfPage,
  faded: Drawing['faded'],
): (index: number, object: number) => Ink {
  const { api, out } = engine;
  const fonts = new Map<number, Font>();
  const inks = new Map<string, Ink>();
  let last: { object: number; font: number; size: number; rgba: number; mode: number; ink: Ink } | undefined;

  return (index, object) => {
    if (last?.object === object) return last.ink;
    const font = api.FPDFTextObj_GetFont(object);
    const mode = api.FPDFTextObj_GetTextRenderMode(object);
    api.FPDFText_GetMatrix(text, index, out);
    const [runX, runY, riseX, riseY] = matrixThen(engine, toView);
    const upright = runX > 0 && Math.abs(runY) < 0.2 * runX;
    const points =
      Math.abs(api.FPDFText_GetFontSize(text, index)) * (upright ? Math.abs(riseY) : Math.hypot(riseX, riseY));
    const size = (upright ? 1 : -1) * (Math.round(points * 10) / 10);
    const readColour = mode === RENDER_MODE.stroke ? api.FPDFPageObj_GetStrokeColor : api.FPDFPageObj_GetFillColor;
    const rgba = readColour(object, out, out + 4, out + 8, out + 12)
      ? (engine.integer(0) << 24) |
        (engine.integer(1) << 16) |
        (engine.integer(2) << 8) |
        Math.round(engine.integer(3) * (faded.get(object) ?? 1))
      : 0xff;
    if (last && last.font === font && last.size === size && last.rgba === rgba && last.mode === mode) {
      last.object = object;
      return last.ink;
    }

    const key = `${font} ${size} ${rgba} ${mode}`;
    const face = fonts.get(font) ?? describeFont(engine, font);
    const ink = inks.get(key) ?? {
      font: face,
      size: Math.abs(size),
      // Word draws a bold face that a font lacks by stroking its outline.
      bold: face.bold || mode === RENDER_MODE.fillAndStroke,
      colour: [rgba >>> 24, (rgba >>> 16) & 0xff, (rgba >>> 8) & 0xff],
      opacity: mode === RENDER_MODE.invisible || mode === RENDER_MODE.clipOnly ? 0 : (rgba & 0xff) / 0xff,
      upright,
    };
    fonts.set(font, face);
    inks.set(key, ink);
    last = { object, font, size, rgba, mode, ink };
    return ink;
  };
}

/** The name is the only reliable sign: PDFium's font weight is often wrong. */
function describeFont(engine: Engine, font: number): Font {
  const name = engine
    .text((buffer, capacity) => engine.api.FPDFFont_GetBaseFontName(font, buffer, capacity))
    .replace(/^[A-Z]{6}\+/, '');
  return {
    bold: /bold|black|heavy|demi|[-,]Bd|^(?:CM|SF)(?:SS)?BX|-Medi(?!um)/i.test(name),
    italic: /ital|oblique|[-,]It$|^(?:CM|SF)TI/i.test(name),
    icons: /awesome|icon|icomoon|dings|dingbat|marvosym|phosphor|materialsymbols/i.test(name),
  };
}
