import type { Box } from '../document';
import type { PdfPage } from './geometry';

/** A page, or a part of it, as pixels. */
export interface Picture {
  /** Where it starts in the whole page's pixels. */
  x: number;
  y: number;
  width: number;
  height: number;
  /** Pixels to the point. */
  scale: number;
  /** One byte a pixel for grey; blue, green and red for colour. */
  pixels: Uint8Array;
}

const BITMAP = { grey: { format: 1, depth: 1 }, colour: { format: 2, depth: 3 } };

/** `longestSide` is the whole page's, in pixels, so that a poster costs no more than a letter. */
export function render(
  { engine, handle, ...page }: PdfPage,
  kind: keyof typeof BITMAP,
  longestSide: number,
  part?: Box,
): Picture {
  const { api } = engine;
  const { format, depth } = BITMAP[kind];
  const scale = longestSide / Math.max(page.width, page.height);
  const [pageWidth, pageHeight] = [Math.ceil(page.width * scale), Math.ceil(page.height * scale)];
  const { left, top, right, bottom } = part ?? { left: 0, top: 0, right: page.width, bottom: page.height };
  const [x, y] = [Math.max(0, Math.floor(left * scale)), Math.max(0, Math.floor(top * scale))];
  const [width, height] = [
    Math.min(pageWidth, Math.ceil(right * scale)) - x,
    Math.min(pageHeight, Math.ceil(bottom * scale)) - y,
  ];
  const length = width * height * depth;
  const buffer = api.malloc(length);
  engine.bytes.fill(0xff, buffer, buffer + length);
  const bitmap = api.FPDFBitmap_CreateEx(width, height, format, buffer, width * depth);
  api.FPDF_RenderPageBitmap(bitmap, handle, -x, -y, pageWidth, pageHeight, 0, 0);
  const pixels = engine.bytes.slice(buffer, buffer + length);
  api.FPDFBitmap_Destroy(bitmap);
  api.free(buffer);
  return { x, y, width, height, scale, pixels };
}

/** A grey picture as a PGM file, which OCR reads and which costs nothing to encode. */
export function toPgm({ width, height, pixels }: Picture): Uint8Array {
  const header = new TextEncoder().encode(`P5\n${width} ${height}\n255\n`);
  const file = new Uint8Array(header.length + pixels.length);
  file.set(header);
  file.set(pixels, header.length);
  return file;
}
