import { WHITE } from '../../visibility';
import type { Block, Extent, Fill, Placement, Shape } from '../blocks';
import { EMU, hexColour, toPoints } from '../units';
import { type Attributes, child, descendants, elements, textOf, type XmlElement } from '../xml';

type ReadBox = (content: XmlElement) => Block[];

const VML_SHAPES = ['shape', 'rect', 'roundrect', 'oval', 'image', 'group'];

/** The shapes of a `w:drawing`, or of the VML in a `w:pict` that came before it. A group's shapes share its place. */
export function readShapes(drawing: XmlElement, readBox: ReadBox): Shape[] {
  const boxIn = (shape: XmlElement): Block[] => descendants(shape, 'txbxContent').flatMap(readBox);
  if (drawing.name === 'drawing') {
    const placement = drawingPlacement(elements(drawing)[0]);
    return descendants(drawing, 'wsp', 'pic')
      .toSorted((a, b) => topInGroup(a) - topInGroup(b))
      .map((shape) => ({ ...placement, fill: drawingFill(shape), blocks: boxIn(shape) }));
  }
  return descendants(drawing, ...VML_SHAPES).flatMap((outer) => {
    const placement = vmlPlacement(outer);
    return ungroup(outer).map((shape) => ({
      ...placement,
      fill: vmlFill(shape),
      blocks: [...wordArt(shape), ...boxIn(shape)],
    }));
  });
}

/** The relationships and addresses that the shapes link to. */
export function shapeLinks(drawing: XmlElement): Attributes[] {
  return descendants(drawing, 'hlinkClick', 'txbxContent', ...VML_SHAPES).map((element) => element.attributes);
}

const topInGroup = (shape: XmlElement): number =>
  Number(child(child(child(shape, 'spPr'), 'xfrm'), 'off')?.attributes.y ?? 0);

function drawingPlacement(anchor: XmlElement | undefined): Placement {
  const size = child(anchor, 'extent')?.attributes;
  const extent = (position: XmlElement | undefined, length: string | undefined): Extent => ({
    start: toPoints(textOf(child(position, 'posOffset')), EMU) ?? 0,
    length: toPoints(length, EMU) ?? 0,
    fromPage: position?.attributes.relativeFrom === 'page',
  });
  return {
    x: extent(child(anchor, 'positionH'), size?.cx),
    y: extent(child(anchor, 'positionV'), size?.cy),
    behindText: isTrue(anchor?.attributes.behindDoc),
    hidden: isTrue(child(anchor, 'docPr')?.attributes.hidden),
  };
}

const isTrue = (value: string | undefined): boolean => value === '1' || value === 'true';

function drawingFill(shape: XmlElement): Fill | undefined {
  if (shape.name === 'pic') return 'varied';
  const fill = elements(child(shape, 'spPr')).find((each) => each.name.endsWith('Fill'));
  if (!fill) return Number(child(child(shape, 'style'), 'fillRef')?.attributes.idx) > 0 ? 'varied' : undefined;
  if (fill.name === 'noFill') return undefined;
  const colour = fill.name === 'solidFill' ? elements(fill)[0] : undefined;
  // Children tint the colour, or let what is behind show through.
  if (!colour || elements(colour).length > 0) return 'varied';
  const { val = '' } = colour.attributes;
  return hexColour(val) ?? (/^(?:bg1|lt1|white|window)$/.test(val) ? WHITE : 'varied');
}

function ungroup(shape: XmlElement): XmlElement[] {
  return shape.name === 'group' ? descendants(shape, ...VML_SHAPES).flatMap(ungroup) : [shape];
}

function vmlPlacement(shape: XmlElement): Placement {
  const declarations = (shape.attributes.style ?? '')
    .split(';')
    .map((each) => each.split(':').map((part) => part.trim()));
  const style: Attributes = Object.fromEntries(declarations);
  const extent = (side: string, size: string, axis: string): Extent => ({
    start: toPoints(style[`margin-${side}`]) ?? 0,
    length: toPoints(style[size]) ?? 0,
    fromPage: style[`mso-position-${axis}-relative`] === 'page',
  });
  return {
    x: extent('left', 'width', 'horizontal'),
    y: extent('top', 'height', 'vertical'),
    behindText: Number(style['z-index']) < 0,
    hidden: style.visibility === 'hidden',
  };
}

function vmlFill(shape: XmlElement): Fill | undefined {
  const { filled = 't', fillcolor = 'white' } = shape.attributes;
  const { type = 'solid', opacity, on = 't' } = child(shape, 'fill')?.attributes ?? {};
  if (child(shape, 'imagedata')) return 'varied';
  if (filled.startsWith('f') || on.startsWith('f')) return undefined;
  if (type !== 'solid' || opacity) return 'varied';
  return hexColour(fillcolor) ?? (fillcolor.startsWith('white') ? WHITE : 'varied');
}

/** Word's watermarks are WordArt too. */
function wordArt(shape: XmlElement): Block[] {
  const text = child(shape, 'textpath')?.attributes.string;
  return text && !/watermark/i.test(shape.attributes.id ?? '') ? [{ spans: [{ text }] }] : [];
}
