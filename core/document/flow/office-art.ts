import { WHITE } from '../visibility';
import type { Fill } from './blocks';
import { bgr } from './units';

/** The properties of a shape ([MS-ODRAW]) that decide its fill. Word 97 stores them by number, and RTF by name. */
interface ShapeProperties {
  isPicture: boolean;
  isFilled?: boolean;
  fillType?: number;
  fillColor?: number;
  fillOpacity?: number;
}

const OPAQUE = 0x1_00_00;
/** The top byte of a colour says that it is an index into a scheme or a palette. */
const INDEXED = 0x19_00_00_00;

export function shapeFill(shape: ShapeProperties): Fill | undefined {
  const { isPicture, isFilled = true, fillType = 0, fillColor, fillOpacity = OPAQUE } = shape;
  if (isPicture) return 'varied';
  if (!isFilled || fillOpacity === 0) return undefined;
  if (fillType !== 0 || fillOpacity < OPAQUE || (fillColor ?? 0) & INDEXED) return 'varied';
  return fillColor === undefined ? WHITE : bgr(fillColor);
}
