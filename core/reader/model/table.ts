const HEADER_INTEGERS = 2;

/** Rows of small integers, each under a hash. The file is the row count, the width, the keys and then the rows. */
export class Table {
  readonly width: number;
  readonly cells: Int8Array;
  private readonly keys: Int32Array;
  /** Open addressing: each slot holds a row's number plus one. */
  private readonly slots: Int32Array;

  constructor(file: ArrayBuffer) {
    const [count = 0, width = 0] = new Int32Array(file, 0, HEADER_INTEGERS);
    this.width = width;
    this.keys = new Int32Array(file, 4 * HEADER_INTEGERS, count);
    this.cells = new Int8Array(file, 4 * (HEADER_INTEGERS + count));
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * count + 2)));
    for (let row = 0; row < count; row++) this.slots[this.slotOf(this.keys[row]!)] = row + 1;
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
    return (this.slots[this.slotOf(key)]! - 1) * this.width;
  }

  /** Adds a key's row, times `factor`, to `sums` from `offset` on. */
  addRow(key: number, factor: number, sums: Float64Array, offset = 0): void {
    const { cells, width } = this;
    const start = this.find(key);
    if (start >= 0) for (let i = 0; i < width; i++) sums[offset + i]! += factor * cells[start + i]!;
  }

  private slotOf(key: number): number {
    const { slots, keys } = this;
    let slot = key & (slots.length - 1);
    while (slots[slot] && keys[slots[slot]! - 1] !== key) slot = (slot + 1) & (slots.length - 1);
    return slot;
  }
}

/** A stored weight is a whole number of these. */
export const WEIGHT_STEP = 1 / 24;
