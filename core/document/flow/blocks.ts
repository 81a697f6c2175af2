import type { HiddenReason, Style } from '../document';
import type { Colour } from '../visibility';

/** On a picture, a gradient or a pattern, which are "varied", text of any colour may be legible. */
export type Fill = Colour | 'varied';

export interface Look extends Style {
  /** Left out where it is automatic, and so contrasts with any fill. */
  colour?: Colour;
  fill?: Fill;
  font?: string;
  hidden?: HiddenReason;
}

export interface Span extends Look {
  /** A line feed is a line break. A linked picture has no text. */
  text: string;
  link?: string;
}

/** Lengths are in points, here and below. */
export interface ParagraphFormat {
  listItem?: boolean;
  spaceBefore?: number;
  spaceAfter?: number;
  indent?: number;
  fill?: Fill;
}

export interface Paragraph extends ParagraphFormat {
  spans: Span[];
  /** What is anchored to the paragraph. */
  shapes?: Shape[];
}

export interface Cell {
  blocks: Block[];
  fill?: Fill;
}

/** A table is a run of rows. */
export interface Row {
  cells: Cell[];
}

export type Block = Paragraph | Row;

/** Where a shape lies along one axis. */
export interface Extent {
  start: number;
  length: number;
  /** Measured from the edge of the page, and not from a margin, a column or the paragraph. */
  fromPage: boolean;
}

export interface Placement {
  x: Extent;
  y: Extent;
  behindText?: boolean;
  hidden?: boolean;
}

/** A text box, a picture or a drawn shape. */
export interface Shape extends Cell, Placement {}

export interface Page {
  width?: number;
  height?: number;
  fill?: Fill;
}

/** What every format without fixed positions is read into. */
export interface Flow {
  body: Block[];
  /** The header of the first page. */
  header?: Block[];
  /** The other headers, and the footers. */
  margins?: Block[][];
  page?: Page;
}

/** One section's headers and footers. The first page has its own only where the section says so. */
export function pageMargins(
  parts: Partial<Record<'header' | 'footer' | 'firstHeader' | 'firstFooter', Block[]>>,
  hasTitlePage: boolean,
): { header: Block[]; margins: Block[][] } {
  const { header = [], footer = [], firstHeader = [], firstFooter = [] } = parts;
  return hasTitlePage ? { header: firstHeader, margins: [firstFooter, header, footer] } : { header, margins: [footer] };
}
