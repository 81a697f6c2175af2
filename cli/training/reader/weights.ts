import { Table, WEIGHT_STEP } from '../../../core/reader/model/table';

export const toStored = (weight: number): number => Math.max(-127, Math.min(127, Math.round(weight / WEIGHT_STEP)));

/** Weights while they are learned by AdaGrad: one row for each feature, one column for each label. */
export class Weights {
  readonly values: Float32Array;
  private readonly squares: Float32Array;
  private readonly rows: Map<number, number>;

  constructor(
    keys: Iterable<number>,
    readonly width: number,
    private readonly rate: number,
  ) {
    this.rows = new Map([...keys].map((key, row) => [key, row * width]));
    this.values = new Float32Array(this.rows.size * width);
    // Starting above zero keeps a rare feature's first step small.
    this.squares = new Float32Array(this.values.length).fill(1);
  }

  /** Where a feature's row starts. */
  find(key: number): number | undefined {
    return this.rows.get(key);
  }

  step(index: number, gradient: number): void {
    this.values[index]! -= (this.rate * gradient) / Math.sqrt((this.squares[index]! += gradient * gradient));
  }

  /** Rounded to bytes, without the rows that are left with nothing to say. */
  encode(): ArrayBuffer {
    const rows = [...this.rows].map(([key, at]): [number, Int8Array] => [
      key,
      Int8Array.from(this.values.subarray(at, at + this.width), toStored),
    ]);
    return Table.encode(new Map(rows.filter(([, row]) => row.some((value) => Math.abs(value) > 1))), this.width);
  }
}
