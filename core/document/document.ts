export const FORMATS = ['pdf', 'image', 'docx', 'word-xml', 'doc', 'rtf', 'odt', 'html', 'markdown', 'text'] as const;
export type Format = (typeof FORMATS)[number];

/** In points, from the top left corner of the page. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Style {
  /** In points. */
  size?: number;
  bold?: boolean;
  italic?: boolean;
}

/** A line's own style is that of most of its characters. */
export interface Line extends Style {
  /** A tab stands for a wide gap, such as the one before a date at the right margin. A list item starts with "• ". */
  text: string;
  /** Each style in the line, from the column where it starts. Left out where there is only one. */
  styles?: (Style & { column: number })[];
  /** Empty space above sets the line apart from the one before. */
  spaced?: boolean;
  /** From 1. */
  page?: number;
  box?: Box;
}

export const HIDDEN_REASONS = [
  'background colour',
  'transparent',
  'tiny',
  'off the page',
  'covered',
  'marked as hidden',
] as const;
export type HiddenReason = (typeof HIDDEN_REASONS)[number];

export interface HiddenText {
  text: string;
  reason: HiddenReason;
}

/** What the reader of one format finds. */
export interface Content {
  /** In reading order. A line's number is its index. */
  lines: Line[];
  /** The targets of the visible links. */
  links: string[];
  /** What the file holds and a person cannot see. It is in none of the lines. */
  hidden: HiddenText[];
  /** Some of the text was recognised from an image. */
  ocr?: boolean;
}

/** A resume as its voters see it. */
export interface Document extends Content {
  format: Format;
}

/** A fault in the input. Its message is written for the person who brought the file. */
export class DocumentError extends Error {
  override name = 'DocumentError';
}

export const damaged = (what = 'file', options?: ErrorOptions): DocumentError =>
  new DocumentError(`The ${what} is damaged or cut short.`, options);

export const passwordProtected = (): DocumentError => new DocumentError('The file is protected by a password.');
