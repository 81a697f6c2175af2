import type { Box } from '../document';
import type { Engine } from './engine';

export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

/** An open page. */
export interface PdfPage {
  engine: Engine;
  handle: number;
  /** Its text, as PDFium has extracted it. */
  text: number;
  width: number;
  height: number;
  /** From the file's coordinates to those of the page as it is shown, cropped and turned. */
  toView: Matrix;
}

export function withPage<T>(engine: Engine, pdf: number, index: number, use: (page: PdfPage) => T): T {
  const { api, out } = engine;
  const handle = api.FPDF_LoadPage(pdf, index);
  if (!handle) throw new Error(`Page ${index + 1} does not load.`);
  const text = api.FPDFText_LoadPage(handle);
  try {
    api.FPDF_GetPageBoundingBox(handle, out);
    const [left, top, right, bottom] = [engine.float(0), engine.float(1), engine.float(2), engine.float(3)];
    const upright: Matrix = [1, 0, 0, -1, -left, top];
    const turns: Matrix[] = [
      upright,
      [0, 1, 1, 0, -bottom, -left],
      [-1, 0, 0, 1, right, -bottom],
      [0, -1, -1, 0, top, right],
    ];
    const toView = turns[api.FPDFPage_GetRotation(handle)] ?? upright;
    return use({
      engine,
      handle,
      text,
      width: api.FPDF_GetPageWidthF(handle),
      height: api.FPDF_GetPageHeightF(handle),
      toView,
    });
  } finally {
    api.FPDFText_ClosePage(text);
    api.FPDF_ClosePage(handle);
  }
}

/** The matrix that the last call wrote, followed by `next`. */
export function matrixThen(engine: Engine, next: Matrix): Matrix {
  const [a, b, c, d, e, f] = [
    engine.float(0),
    engine.float(1),
    engine.float(2),
    engine.float(3),
    engine.float(4),
    engine.float(5),
  ];
  return [
    a * next[0] + b * next[2],
    a * next[1] + b * next[3],
    c * next[0] + d * next[2],
    c * next[1] + d * next[3],
    e * next[0] + f * next[2] + next[4],
    e * next[1] + f * next[3] + next[5],
  ];
}

/** The box between two opposite corners, after `matrix`. */
export function boxBetween(x0: number, y0: number, x1: number, y1: number, matrix: Matrix): Box {
  const xa = x0 * matrix[0] + y0 * matrix[2] + matrix[4];
  const xb = x1 * matrix[0] + y1 * matrix[2] + matrix[4];
  const ya = x0 * matrix[1] + y0 * matrix[3] + matrix[5];
  const yb = x1 * matrix[1] + y1 * matrix[3] + matrix[5];
  return { left: Math.min(xa, xb), top: Math.min(ya, yb), right: Math.max(xa, xb), bottom: Math.max(ya, yb) };
}

/** The rectangle that the last call wrote. */
export function writtenBox(engine: Engine, matrix: Matrix): Box {
  return boxBetween(engine.float(0), engine.float(1), engine.float(2), engine.float(3), matrix);
}

export function holdsCentreOf(outer: Box, inner: Box): boolean {
  const [x, y] = [(inner.left + inner.right) / 2, (inner.top + inner.bottom) / 2];
  return x >= outer.left && x <= outer.right && y >= outer.top && y <= outer.bottom;
}
