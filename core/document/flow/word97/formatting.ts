import { Budget } from '../../budget';
import { type Range, rangesIn, slice, type WordFile } from './file';
import { numberIn, type Properties, readProperties, SPRM } from './properties';

const PAGE_SIZE = 512;
const MOST_PROPERTY_BYTES = 20_000_000;
const EMPTY = new DataView(new ArrayBuffer(0));

/** Finds the direct formatting at a place in the file. It is kept in pages, each for a range of offsets. */
export class Formatting {
  readonly #file: WordFile;
  readonly #characterPages: Range[];
  readonly #paragraphPages: Range[];
  readonly #budget = new Budget(MOST_PROPERTY_BYTES);

  constructor(file: WordFile) {
    this.#file = file;
    this.#characterPages = rangesIn(file.structure('characterPages'), 4);
    this.#paragraphPages = rangesIn(file.structure('paragraphPages'), 4);
  }

  runAt(offset: number): { start: number; end: number; properties: Properties } {
    const { start, end, data } = this.#find(this.#characterPages, offset, 1);
    return { start, end, properties: this.#read(data.byteLength > 0 ? slice(data, 1, data.getUint8(0)) : EMPTY) };
  }

  paragraphAt(offset: number): { style: number; properties: Properties } {
    const { data } = this.#find(this.#paragraphPages, offset, 13);
    if (data.byteLength === 0) return { style: 0, properties: new Map() };
    // The length is in words. An even one is written in a second byte, after a zero.
    const words = data.getUint8(0);
    const record = words > 0 ? slice(data, 1, words * 2 - 1) : slice(data, 2, data.getUint8(1) * 2);
    const properties = this.#read(slice(record, 2));
    const elsewhere = numberIn(properties, SPRM.storedElsewhere);
    const stored = (at: number): DataView => slice(this.#file.data, at + 2, this.#file.data.getUint16(at, true));
    return {
      style: record.byteLength >= 2 ? record.getUint16(0, true) : 0,
      properties: elsewhere === undefined ? properties : this.#read(stored(elsewhere)),
    };
  }

  #read(list: DataView): Properties {
    this.#budget.spend(list.byteLength);
    return readProperties(list);
  }

  /** The range around the offset, with the rest of its page from where its properties start. */
  #find(pages: Range[], offset: number, entrySize: number): Range {
    const number = search(pages, offset)?.data.getUint32(0, true);
    if (number !== undefined) {
      const page = slice(this.#file.main, number * PAGE_SIZE, PAGE_SIZE);
      const count = page.getUint8(PAGE_SIZE - 1);
      for (let i = 0; i < count; i++) {
        const [start, end] = [page.getUint32(i * 4, true), page.getUint32(i * 4 + 4, true)];
        if (offset < start || offset >= end) continue;
        const at = page.getUint8((count + 1) * 4 + i * entrySize) * 2;
        return { start, end, data: at > 0 ? slice(page, at) : EMPTY };
      }
    }
    return { start: offset, end: offset + 1, data: EMPTY };
  }
}

function search(ranges: Range[], offset: number): Range | undefined {
  let [low, high] = [0, ranges.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ranges[middle]?.end ?? 0) <= offset) low = middle + 1;
    else high = middle;
  }
  return ranges[low];
}
