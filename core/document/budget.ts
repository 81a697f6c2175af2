import { DocumentError } from './document';

/** Far deeper than any editor nests its markup, and well within the call stack. */
const DEEPEST = 400;

/** Fifty pages hold a few thousand paragraphs and table cells. */
export const MOST_BLOCKS = 50_000;

const tooComplex = (): DocumentError => new DocumentError("The file's structure is too complex to be a resume.");

export function checkDepth(depth: number): void {
  if (depth > DEEPEST) throw tooComplex();
}

/** Caps work that a small file can multiply, such as one part that is referred to many times. */
export class Budget {
  #left: number;

  constructor(steps: number) {
    this.#left = steps;
  }

  spend(steps = 1): void {
    this.#left -= steps;
    if (this.#left < 0) throw tooComplex();
  }
}
