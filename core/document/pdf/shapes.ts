import type { Box } from '../document';
import { checkLimit } from '../limits';
import type { Colour } from '../visibility';
import { type Matrix, matrixThen, type PdfPage, writtenBox } from './geometry';

/** Something on a page that is not text. */
export interface Shape extends Box {
  kind: 'image' | 'fill' | 'outline';
  /** Only an opaque fill has one. */
  colour?: Colour;
  /** It fills its whole box. */
  solid: boolean;
  /** Its place in the order of painting. */
  order: number;
}

export interface Drawing {
  shapes: Shape[];
  /** Every object, text included, in the order of painting. */
  objects: number[];
  orderOf: (object: number) => number | undefined;
  /** The opacity that a translucent group gives to each text object in it. */
  faded: Map<number, number>;
}

const OBJECT = { text: 1, path: 2, image: 3, form: 5 };

export function readDrawing({ engine, handle, toView }: PdfPage): Drawing {
  const { api, out } = engine;
  const shapes: Shape[] = [];
  const objects: number[] = [];
  const faded = new Map<number, number>();

  function visit(object: number, matrix: Matrix, opacity = 1): void {
    const order = objects.push(object) - 1;
    const type = api.FPDFPageObj_GetType(object);
    if (type === OBJECT.text) {
      if (opacity < 1) faded.set(object, opacity);
      return;
    }
    if (type === OBJECT.form) {
      api.FPDFPageObj_GetMatrix(object, out);
      const inner = matrixThen(engine, matrix);
      const own = api.FPDFPageObj_GetFillColor(object, out, out + 4, out + 8, out + 12) ? engine.integer(3) / 0xff : 1;
      for (let i = 0, count = api.FPDFFormObj_CountObjects(object); i < count; i++)
        visit(api.FPDFFormObj_GetObject(object, i), inner, opacity * own);
      return;
    }
    if (!api.FPDFPageObj_GetBounds(object, out, out + 4, out + 8, out + 12)) return;
    const { left, top, right, bottom } = writtenBox(engine, matrix);
    const shape: Shape = { left, top, right, bottom, kind: 'fill', solid: false, order };
    shapes.push(shape);
    if (type === OBJECT.image) {
      shape.kind = 'image';
      if (api.FPDFImageObj_GetImagePixelSize(object, out, out + 4))
        checkLimit('pixels', engine.integer(0) * engine.integer(1));
    } else if (type === OBJECT.path) {
      api.FPDFPath_GetDrawMode(object, out, out + 4);
      if (!engine.integer(0)) shape.kind = 'outline';
      else if (api.FPDFPageObj_GetFillColor(object, out, out + 4, out + 8, out + 12) && engine.integer(3) === 0xff) {
        shape.colour = [engine.integer(0), engine.integer(1), engine.integer(2)];
        shape.solid = api.FPDFPath_CountSegments(object) <= 5;
      }
    }
  }

  for (let i = 0, count = api.FPDFPage_CountObjects(handle); i < count; i++)
    visit(api.FPDFPage_GetObject(handle, i), toView);
  let orders: Map<number, number> | undefined;
  const orderOf = (object: number) => (orders ??= new Map(objects.map((each, i) => [each, i]))).get(object);
  return { shapes, objects, orderOf, faded };
}
