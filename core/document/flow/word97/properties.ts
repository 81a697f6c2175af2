import type { Colour } from '../../visibility';
import type { Fill, Look, ParagraphFormat } from '../blocks';
import { bgr, rgb, TWIP } from '../units';
import { slice } from './file';

/** The codes of the property modifiers ("sprms") of [MS-DOC] that matter here. */
export const SPRM = {
  deleted: 0x0800,
  bold: 0x0835,
  italic: 0x0836,
  vanish: 0x083c,
  highlight: 0x2a0c,
  paletteColour: 0x2a42,
  scale: 0x4852,
  oldRunShading: 0x4866,
  runStyle: 0x4a30,
  size: 0x4a43,
  font: 0x4a4f,
  colour: 0x6870,
  symbol: 0x6a09,
  runShading: 0xca71,
  inTable: 0x2416,
  rowEnd: 0x2417,
  innerCellEnd: 0x244b,
  innerRowEnd: 0x244c,
  outlineLevel: 0x2640,
  oldShading: 0x442d,
  list: 0x460b,
  storedElsewhere: 0x6646,
  tableDepth: 0x6649,
  indent: 0x840f,
  spaceBefore: 0xa413,
  spaceAfter: 0xa414,
  shading: 0xc64d,
  tableDefinition: 0xd608,
  oldCellShading: 0xd609,
  cellShading: 0xd612,
  titlePage: 0x300a,
  pageWidth: 0xb01f,
  pageHeight: 0xb020,
};

/** Operands by their code. */
export type Properties = Map<number, DataView>;

const USED = new Set(Object.values(SPRM));
/** By the top three bits of the code. A size of 0 stands for one that the operand states. */
const OPERAND_SIZES = [1, 1, 2, 4, 2, 2, 0, 3];
/** From 1. Index 0 is the automatic colour. */
const PALETTE = [
  0x000000, 0x0000ff, 0x00ffff, 0x00ff00, 0xff00ff, 0xff0000, 0xffff00, 0xffffff, 0x000080, 0x008080, 0x008000,
  0x800080, 0x800000, 0x808000, 0x808080, 0xc0c0c0,
].map(rgb);

export function readProperties(list: DataView): Properties {
  const properties: Properties = new Map();
  for (let at = 0; at + 3 <= list.byteLength;) {
    const code = list.getUint16(at, true);
    let size = OPERAND_SIZES[code >> 13] ?? 0;
    at += 2;
    if (code === SPRM.tableDefinition) size = list.getUint16(at, true) + 1;
    else if (size === 0) size = list.getUint8(at++);
    if (USED.has(code) && at + size <= list.byteLength) properties.set(code, slice(list, at, size));
    at += size;
  }
  return properties;
}

export function numberIn(properties: Properties, code: number): number | undefined {
  const operand = properties.get(code);
  if (operand?.byteLength === 4) return operand.getInt32(0, true);
  return operand?.byteLength === 2 ? operand.getInt16(0, true) : operand?.getUint8(0);
}

export function applyLook(style: Look, properties: Properties, fonts: string[]): Look {
  const get = (code: number): number | undefined => numberIn(properties, code);
  // 0x80 means "as in the style", and 0x81 its opposite.
  const toggle = (code: number, inStyle = false): boolean => {
    const value = get(code) ?? 0x80;
    return value >= 0x80 ? inStyle !== (value === 0x81) : value === 1;
  };
  const [size, colour, palette] = [get(SPRM.size), get(SPRM.colour), get(SPRM.paletteColour)];
  const fill = PALETTE[(get(SPRM.highlight) ?? 0) - 1] ?? shading(properties, SPRM.runShading, SPRM.oldRunShading);
  const vanishes = toggle(SPRM.vanish, style.hidden === 'marked as hidden');
  return {
    size: size ? size / 2 : style.size,
    bold: toggle(SPRM.bold, style.bold),
    italic: toggle(SPRM.italic, style.italic),
    font: fonts[get(SPRM.font) ?? -1] ?? style.font,
    colour: colour === undefined ? (palette === undefined ? style.colour : PALETTE[palette - 1]) : trueColour(colour),
    fill: fill ?? style.fill,
    hidden: vanishes ? 'marked as hidden' : (get(SPRM.scale) ?? 100) < 20 ? 'tiny' : undefined,
  };
}

export function paragraphFormat(properties: Properties): ParagraphFormat {
  const get = (code: number): number => numberIn(properties, code) ?? 0;
  const isHeading = (numberIn(properties, SPRM.outlineLevel) ?? 9) < 9;
  return {
    listItem: get(SPRM.list) > 0 && !isHeading,
    spaceBefore: get(SPRM.spaceBefore) * TWIP,
    spaceAfter: get(SPRM.spaceAfter) * TWIP,
    indent: get(SPRM.indent) * TWIP,
    fill: shading(properties, SPRM.shading, SPRM.oldShading),
  };
}

export function cellFills(row: Properties): (Fill | undefined)[] {
  return shadings(row, SPRM.cellShading, SPRM.oldCellShading);
}

const shading = (properties: Properties, code: number, oldCode: number): Fill | undefined =>
  shadings(properties, code, oldCode)[0];

/** Word 97 had a palette. Later versions add the same shading in true colour. */
function shadings(properties: Properties, code: number, oldCode: number): (Fill | undefined)[] {
  const [list, oldList] = [properties.get(code), properties.get(oldCode)];
  if (list) {
    return Array.from({ length: list.byteLength / 10 }, (_, i) =>
      mix(list.getInt16(i * 10 + 8, true), trueColour(list.getInt32(i * 10 + 4, true))),
    );
  }
  return Array.from({ length: (oldList?.byteLength ?? 0) / 2 }, (_, i) => {
    const packed = oldList?.getInt16(i * 2, true) ?? 0;
    return mix(packed >> 10, PALETTE[((packed >> 5) & 31) - 1]);
  });
}

/** Pattern 0 is the plain background, and -1 is no shading. */
const mix = (pattern: number, background: Colour | undefined): Fill | undefined =>
  pattern === 0 ? background : pattern === -1 ? undefined : 'varied';

/** The top byte is set for the automatic colour. */
const trueColour = (value: number): Colour | undefined => (value < 0 ? undefined : bgr(value));
