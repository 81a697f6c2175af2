/** A stored weight is a whole number of these. */
export const WEIGHT_STEP = 1 / 24;

const HEADER_INTEGERS = 2;
/** No more rows than this can be added in 16 bits. */
const MOST_FEATURES = 256;

/** Rows of small integers, each under a hash. The file is the row count, the width, the keys and then the rows. */
export class Table {
  readonly width: number;
  readonly cells: Int8Array;
  private readonly view: DataView;
  /** Open addressing. Each slot is a key, and where its row starts plus one. */
  private readonly slots: Int32Array;
  private readonly starts = new Int32Array(MOST_FEATURES);

  constructor(file: ArrayBuffer) {
    const [count = 0, width = 0] = new Int32Array(file, 0, HEADER_INTEGERS);
    this.width = width;
    // Rows are read four cells at a time, so the last one needs room after it.
    this.cells = new Int8Array(count * width + 3);
    this.cells.set(new Int8Array(file, 4 * (HEADER_INTEGERS + count)));
    this.view = new DataView(this.cells.buffer);
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(4 * count + 4)));
    new Int32Array(file, 4 * HEADER_INTEGERS, count).forEach((key, row) => {
      const slot = this.slotOf(key);
      this.slots[slot] = key;
      this.slots[slot + 1] = row * width + 1;
    });
  }

  static encode(rows: Map<number, ArrayLike<number>>, width: number): ArrayBuffer {
    const keys = [...rows.keys()].toSorted((a, b) => a - b);
    const file = new ArrayBuffer(4 * (HEADER_INTEGERS + keys.length) + keys.length * width);
    new Int32Array(file, 0, HEADER_INTEGERS + keys.length).set([keys.length, width, ...keys]);
    const cells = new Int8Array(file, 4 * (HEADER_INTEGERS + keys.length));
    keys.forEach((key, row) => cells.set(rows.get(key) ?? [], row * width));
    return file;
  }

  /** Where a key's row starts in `cells`. It is negative for a key that has none. */
  find(key: number): number {
    return this.slots[this.slotOf(key) + 1]! - 1;
  }

  /** Adds a key's row, times `factor`, to `sums` from `offset` on. */
  addRow(key: number, factor: number, sums: Float64Array, offset = 0): void {
    const { cells, width } = this;
    const start = this.find(key);
    if (start >= 0) for (let i = 0; i < width; i++) sums[offset + i]! += factor * cells[start + i]!;
  }

  /**
   * Writes the sum of these keys' rows, as weights, to `sums` from `offset` on. Reading spends most of its time here,
   * so four cells are added at once: each is made positive, and gets one half of an integer.
   */
  sumRows(keys: number[], sums: Float64Array, offset: number): void {
    const { view, width, starts } = this;
    let count = 0;
    for (const key of keys) if ((starts[count] = this.find(key)) >= 0) count++;
    for (let first = 0; first < width; first += 4) {
      let even = 0;
      let odd = 0;
      for (let row = 0; row < count; row++) {
        const four = view.getInt32(starts[row]! + first, true) ^ 0x80808080;
        even = (even + (four & 0xff00ff)) | 0;
        odd = (odd + ((four >>> 8) & 0xff00ff)) | 0;
      }
      for (let i = 0; i < 4 && first + i < width; i++) {
        const sum = ((i & 1 ? odd : even) >>> (i & 2 ? 16 : 0)) & 0xffff;
        sums[offset + first + i] = (sum - 0x80 * count) * WEIGHT_STEP;
      }
    }
  }

  private slotOf(key: number): number {
    const { slots } = this;
    let slot = (key << 1) & (slots.length - 1);
    while (slots[slot + 1] && slots[slot] !== key) slot = (slot + 2) & (slots.length - 1);
    return slot;
  }
}
