import { type Budget, checkDepth } from '../budget';
import type { Block, Cell, Fill, Paragraph } from './blocks';

interface Level {
  /** The row's finished cells. */
  cells: Cell[];
  /** What the open cell holds so far. */
  blocks: Block[];
}

/** Builds tables for RTF and Word 97, which store only a depth for each paragraph and marks where cells and rows end. */
export class Story {
  readonly #body: Level = { cells: [], blocks: [] };
  readonly #tables: Level[] = [];

  readonly #budget: Budget;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  add(paragraph: Paragraph, depth: number): void {
    this.#level(depth).blocks.push(paragraph);
  }

  endCell(depth: number): void {
    const level = this.#level(Math.max(depth, 1));
    level.cells.push({ blocks: level.blocks.splice(0) });
  }

  endRow(depth: number, fills: (Fill | undefined)[]): void {
    this.#level(Math.max(depth, 1));
    this.#closeRow(fills);
  }

  finish(): Block[] {
    return this.#level(0).blocks;
  }

  #level(depth: number): Level {
    checkDepth(depth);
    this.#budget.spend(1 + Math.abs(Math.max(depth, 0) - this.#tables.length));
    while (this.#tables.length > Math.max(depth, 0)) this.#closeRow([]);
    while (this.#tables.length < depth) this.#tables.push({ cells: [], blocks: [] });
    return this.#tables.at(-1) ?? this.#body;
  }

  #closeRow(fills: (Fill | undefined)[]): void {
    const { cells = [], blocks = [] } = this.#tables.pop() ?? {};
    if (blocks.length > 0) cells.push({ blocks });
    const row = { cells: cells.map((cell, i) => ({ ...cell, fill: fills[i] })) };
    (this.#tables.at(-1) ?? this.#body).blocks.push(row);
  }
}
