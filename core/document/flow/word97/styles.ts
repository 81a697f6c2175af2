import type { Look } from '../blocks';
import { bytesOf, slice, UTF_16, type WordFile } from './file';
import { applyLook, numberIn, type Properties, readProperties, SPRM } from './properties';

interface Definition {
  parent: number;
  paragraph?: Properties;
  run?: Properties;
}

const [PARAGRAPH_STYLE, CHARACTER_STYLE] = [1, 2];
const LONGEST_ANCESTRY = 12;
const FONT_NAME_OFFSET = 40;

/** The style sheet. Styles are referred to by their index. */
export class Styles {
  readonly #definitions: (Definition | undefined)[] = [];
  readonly #fonts: string[] = [];
  readonly #looks = new Map<string, Look>();

  constructor(file: WordFile) {
    const sheet = file.structure('styles');
    const [count, baseSize] = [sheet.getUint16(2, true), sheet.getUint16(4, true)];
    for (const record of records(slice(sheet, 2 + sheet.getUint16(0, true)), count)) {
      this.#definitions.push(record.byteLength > 0 ? readDefinition(record, baseSize) : undefined);
    }
    const fonts = file.structure('fonts');
    for (
      let at = 4;
      at < fonts.byteLength && this.#fonts.length < fonts.getUint16(0, true);
      at += fonts.getUint8(at) + 1
    ) {
      this.#fonts.push(UTF_16.decode(bytesOf(slice(slice(fonts, at, fonts.getUint8(at) + 1), FONT_NAME_OFFSET))));
    }
  }

  paragraph(style: number, own: Properties): Properties {
    return new Map([...this.#ancestry(style).flatMap(({ paragraph = [] }) => [...paragraph]), ...own]);
  }

  look(paragraphStyle: number, own: Properties): Look {
    const runStyle = numberIn(own, SPRM.runStyle) ?? -1;
    const key = `${paragraphStyle} ${runStyle}`;
    const inherited =
      this.#looks.get(key) ??
      [...this.#ancestry(paragraphStyle), ...this.#ancestry(runStyle)].reduce<Look>(
        (look, { run }) => (run ? applyLook(look, run, this.#fonts) : look),
        { size: 10 },
      );
    this.#looks.set(key, inherited);
    return applyLook(inherited, own, this.#fonts);
  }

  /** From the most basic style to the one asked for. */
  #ancestry(index: number): Definition[] {
    const chain: Definition[] = [];
    for (
      let style = this.#definitions[index];
      style && chain.length < LONGEST_ANCESTRY;
      style = this.#definitions[style.parent]
    ) {
      chain.unshift(style);
    }
    return chain;
  }
}

/** Each has its length before it, and is padded to an even length. */
function records(list: DataView, most: number): DataView[] {
  const found: DataView[] = [];
  for (let at = 0; found.length < most && at + 2 <= list.byteLength;) {
    const length = list.getUint16(at, true);
    found.push(slice(list, at + 2, length));
    at += 2 + length + (length % 2);
  }
  return found;
}

function readDefinition(record: DataView, baseSize: number): Definition {
  const [kind, parent] = [record.getUint16(2, true) & 15, record.getUint16(2, true) >> 4];
  const afterName = baseSize + 4 + record.getUint16(baseSize, true) * 2;
  const [first, second] = records(slice(record, afterName), 2);
  if (kind === CHARACTER_STYLE) return { parent, run: first && readProperties(first) };
  if (kind !== PARAGRAPH_STYLE) return { parent };
  return { parent, paragraph: first && readProperties(slice(first, 2)), run: second && readProperties(second) };
}
