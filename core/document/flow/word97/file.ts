import { TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { damaged, DocumentError, passwordProtected } from '../../document';
import { checkLimit } from '../../limits';
import { openCompoundFile, viewOf } from '../compound-file';

/** The place of each structure in the file's directory, the FibRgFcLcb97 of [MS-DOC]. */
const STRUCTURES = {
  styles: 1,
  sections: 6,
  headers: 11,
  characterPages: 12,
  paragraphPages: 13,
  fonts: 15,
  pieces: 33,
  bodyAnchors: 40,
  headerAnchors: 41,
  drawings: 50,
  bodyBoxes: 56,
  headerBoxes: 58,
};
const WORD_97 = 0xc0;
const ENCRYPTED = 0x1_00;
const SECOND_TABLE = 0x2_00;
const ONE_BYTE_TEXT = 0x40_00_00_00;
const WINDOWS_1252 = new TextDecoder('windows-1252');
export const UTF_16 = new TextDecoder('utf-16le', { ignoreBOM: true });

/** A stretch of the text or of the file, with the data that describes it. */
export interface Range {
  start: number;
  end: number;
  data: DataView;
}

export const slice = (view: DataView, start: number, length = view.byteLength): DataView =>
  viewOf(bytesOf(view).subarray(start, start + length));

export const bytesOf = (view: DataView): Uint8Array => new Uint8Array(view.buffer, view.byteOffset, view.byteLength);

/** A "PLC": the boundaries of some ranges, and then a record of a fixed size for each. */
export function rangesIn(list: DataView, recordSize: number): Range[] {
  const count = Math.max(Math.floor((list.byteLength - 4) / (4 + recordSize)), 0);
  checkLimit('characters', count);
  return Array.from({ length: count }, (_, i) => ({
    start: list.getUint32(i * 4, true),
    end: list.getUint32(i * 4 + 4, true),
    data: slice(list, (count + 1) * 4 + i * recordSize, recordSize),
  }));
}

/** The streams of a Word 97 file, and its text. */
export class WordFile {
  readonly main: DataView;
  /** Holds the pictures, and properties that are too long for their usual place. */
  readonly data: DataView;
  /** The body, and after it the notes, headers, comments and text boxes. */
  readonly text: string;
  /** Where each character is stored, which is how its formatting is found. */
  readonly offsets: number[] = [];
  readonly #table: DataView;

  constructor(bytes: Uint8Array) {
    const streams = openCompoundFile(bytes);
    const stream = (name: string): DataView => viewOf(streams.get(name)?.() ?? new Uint8Array());
    this.main = stream('WordDocument');
    if (this.main.getUint16(2, true) < WORD_97) {
      throw new DocumentError('The file is from Word 95 or earlier, which is not supported. Save it as .docx or PDF.');
    }
    const flags = this.main.getUint16(10, true);
    if (flags & ENCRYPTED) throw passwordProtected();
    this.#table = stream(flags & SECOND_TABLE ? '1Table' : '0Table');
    this.data = stream('Data');
    this.text = this.#pieces()
      .map((piece) => this.#readPiece(piece))
      .join('');
  }

  structure(name: keyof typeof STRUCTURES): DataView {
    const entry = 0x9a + STRUCTURES[name] * 8;
    return slice(this.#table, this.main.getUint32(entry, true), this.main.getUint32(entry + 4, true));
  }

  /** Where each kind of text starts. */
  get starts(): Record<'notes' | 'headers' | 'bodyBoxes' | 'headerBoxes', number> {
    const after = (kinds: number): number =>
      Array.from({ length: kinds }, (_, i) => this.main.getUint32(0x4c + i * 4, true)).reduce(
        (sum, each) => sum + each,
      );
    return { notes: after(1), headers: after(2), bodyBoxes: after(6), headerBoxes: after(7) };
  }

  #pieces(): Range[] {
    const list = this.structure('pieces');
    let at = 0;
    // Records of type 1, left by a fast save, come before the table of pieces.
    while (list.getUint8(at) === 1) at += 3 + list.getUint16(at + 1, true);
    return rangesIn(slice(list, at + 5, list.getUint32(at + 1, true)), 8);
  }

  #readPiece({ start, end, data }: Range): string {
    const [place, length] = [data.getUint32(2, true), end - start];
    const [offset, width] = place & ONE_BYTE_TEXT ? [(place - ONE_BYTE_TEXT) / 2, 1] : [place, 2];
    if (length < 0 || offset + length * width > this.main.byteLength) throw damaged('Word file');
    checkLimit('characters', this.offsets.length + length);
    for (let i = 0; i < length; i++) this.offsets.push(offset + i * width);
    const bytes = bytesOf(slice(this.main, offset, length * width));
    return (width === 1 ? WINDOWS_1252 : UTF_16).decode(bytes);
  }
}
