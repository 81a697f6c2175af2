import { Budget, MOST_BLOCKS } from '../../budget';
import { LIMITS } from '../../limits';
import type { Block, Shape, Span } from '../blocks';
import { Fields } from '../fields';
import { Story } from '../story';
import type { WordFile } from './file';
import { Formatting } from './formatting';
import { cellFills, numberIn, paragraphFormat, SPRM } from './properties';
import { Styles } from './styles';

const [CELL_END, FIELD_BEGIN, FIELD_SEPARATOR, FIELD_END] = ['\x07', '\x13', '\x14', '\x15'];
/** A paragraph, a cell and a section each end with a character of their own. */
const PARAGRAPH_ENDS = `\r${CELL_END}\f`;
const CHARACTERS = new Map(Object.entries({ '\t': '\t', '\v': '\n', '\x0E': '\n', '\x1E': '-' }));

/** Reads stretches of the file's text: the body, a header, a footer or a text box. */
export class StoryReader {
  readonly #file: WordFile;
  readonly #styles: Styles;
  readonly #formatting: Formatting;
  /** Stories do not overlap in a sound file. */
  readonly #characters = new Budget(LIMITS.characters.most);
  readonly #blocks = new Budget(MOST_BLOCKS);

  constructor(file: WordFile) {
    this.#file = file;
    this.#styles = new Styles(file);
    this.#formatting = new Formatting(file);
  }

  /** `anchored` has the shapes by the position of their anchor. */
  read(from: number, to: number, anchored?: Map<number, Shape[]>): Block[] {
    const { text, offsets } = this.#file;
    const [story, fields, end] = [new Story(this.#blocks), new Fields(), Math.min(to, text.length)];
    let shapes: Shape[] = [];
    for (let [start, at] = [from, from]; at < end; at++) {
      this.#characters.spend();
      for (const shape of anchored?.get(at) ?? []) shapes.push(shape);
      if (!PARAGRAPH_ENDS.includes(text.charAt(at)) && at < end - 1) continue;

      const { style, properties: own } = this.#formatting.paragraphAt(offsets[at] ?? 0);
      const properties = this.#styles.paragraph(style, own);
      const get = (code: number): number => numberIn(properties, code) ?? 0;
      const depth = get(SPRM.tableDepth) || get(SPRM.inTable);
      if (get(SPRM.rowEnd) || get(SPRM.innerRowEnd)) story.endRow(depth, cellFills(properties));
      else {
        story.add({ ...paragraphFormat(properties), spans: this.#spans(start, at + 1, style, fields), shapes }, depth);
        if (text[at] === CELL_END || get(SPRM.innerCellEnd)) story.endCell(depth);
      }
      [start, shapes] = [at + 1, []];
    }
    return story.finish();
  }

  #spans(from: number, to: number, style: number, fields: Fields): Span[] {
    const { text, offsets } = this.#file;
    const spans: Span[] = [];
    for (let at = from; at < to;) {
      const { start, end, properties } = this.#formatting.runAt(offsets[at] ?? 0);
      const first = at++;
      while (at < to && (offsets[at] ?? 0) >= start && (offsets[at] ?? 0) < end) at++;
      const look = this.#styles.look(style, properties);
      const isDeleted = (numberIn(properties, SPRM.deleted) ?? 0) & 1;
      const symbol = properties.get(SPRM.symbol)?.getUint16(2, true);
      // Each control character, and each stretch of text between them.
      for (const piece of text.slice(first, at).match(/[ -\uFFFF]+|[^]/g) ?? []) {
        if (piece === FIELD_BEGIN) fields.begin();
        else if (piece === FIELD_SEPARATOR) fields.separate();
        else if (piece === FIELD_END) fields.end();
        else if (fields.inCode) fields.addCode(piece);
        else if (!isDeleted) spans.push({ ...look, link: fields.link, text: shown(piece, symbol) });
      }
    }
    return spans;
  }
}

/** A symbol is stored as a placeholder, with its code in the run's properties. */
function shown(piece: string, symbol: number | undefined): string {
  if (piece < ' ') return CHARACTERS.get(piece) ?? '';
  return symbol === undefined ? piece : String.fromCharCode(symbol < 256 ? symbol + 0xf000 : symbol);
}
