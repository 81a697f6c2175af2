import { squash } from '../../resume/text';
import type { Box, Line } from '../document';
import type { Host } from '../host';
import { boxAround, type Word } from '../layout/page';
import { type Engine, startEngine } from './engine';
import { holdsCentreOf, withPage } from './geometry';
import { render } from './render';
import { readDrawing } from './shapes';
import { readWords } from './words';

/** A PDF that has been read before, held open to be shown. */
export class PdfViewer {
  /** Each page's size, in points. */
  readonly pages: { width: number; height: number }[];
  private readonly file: number;
  private readonly pdf: number;
  private readonly words = new Map<number, Word[]>();

  private constructor(
    private readonly engine: Engine,
    bytes: Uint8Array,
  ) {
    const { api } = engine;
    this.file = api.malloc(bytes.length);
    engine.bytes.set(bytes, this.file);
    this.pdf = api.FPDF_LoadMemDocument(this.file, bytes.length, 0);
    this.pages = Array.from({ length: api.FPDF_GetPageCount(this.pdf) }, (_, index) =>
      withPage(engine, this.pdf, index, ({ width, height }) => ({ width, height })),
    );
  }

  static async open(bytes: Uint8Array, host: Host): Promise<PdfViewer> {
    return new PdfViewer(await startEngine(host), bytes);
  }

  /** A page's pixels as red, green, blue and alpha. */
  draw(index: number, longestSide: number): { width: number; height: number; rgba: Uint8ClampedArray<ArrayBuffer> } {
    const { width, height, pixels } = withPage(this.engine, this.pdf, index, (page) =>
      render(page, 'colour', longestSide),
    );
    const rgba = new Uint8ClampedArray(4 * width * height).fill(0xff);
    for (let from = 0, to = 0; from < pixels.length; from += 3, to += 4) {
      rgba[to] = pixels[from + 2]!;
      rgba[to + 1] = pixels[from + 1]!;
      rgba[to + 2] = pixels[from]!;
    }
    return { width, height, rgba };
  }

  /** Where a part of a line stands on its page. Where the page's own words do not spell it, as in a scan, it is the whole line. */
  boxOf({ text, page = 1, box }: Line, from: number, to: number): Box | undefined {
    if (!box) return undefined;
    const words = this.wordsOn(page - 1)
      .filter((word) => holdsCentreOf(box, word))
      .toSorted((a, b) => a.left - b.left);
    const letters = words.flatMap((word) => Array.from(squash(word.text), (letter) => ({ letter, word })));
    const [wanted, spelled] = [squash(text.slice(from, to)), letters.map(({ letter }) => letter).join('')];
    const expected = squash(text.slice(0, from)).length;
    const start = spelled.startsWith(wanted, expected) ? expected : spelled.indexOf(wanted);
    const covered = start < 0 ? [] : letters.slice(start, start + wanted.length).map(({ word }) => word);
    return covered.length > 0 ? boxAround(covered) : box;
  }

  close(): void {
    this.engine.api.FPDF_CloseDocument(this.pdf);
    this.engine.api.free(this.file);
  }

  private wordsOn(index: number): Word[] {
    const words =
      this.words.get(index) ?? withPage(this.engine, this.pdf, index, (page) => readWords(page, readDrawing(page)));
    this.words.set(index, words);
    return words;
  }
}
