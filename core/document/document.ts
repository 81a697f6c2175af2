export interface Line {
  /** A tab stands for a wide gap, such as the one before a date at the right margin. */
  text: string;
}

/** A resume as its voters see it. A line's number is its index. */
export interface Document {
  lines: Line[];
}

export type Asset = 'pdfium.wasm';

/** What differs between the extension and the command line. */
export interface Host {
  loadAsset(name: Asset): Promise<ArrayBuffer>;
}

/** A fault in the input. Its message is written for the person who brought the file. */
export class DocumentError extends Error {
  override name = 'DocumentError';
}

const MAX_BYTES = 25 * 2 ** 20;

export function checkSize(bytes: number): void {
  if (bytes > MAX_BYTES) throw new DocumentError(`The file is larger than the limit of ${MAX_BYTES / 2 ** 20} MB.`);
}
