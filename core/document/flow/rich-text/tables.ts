import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import type { Colour } from '../../visibility';
import { controlsIn, type Group, groupsIn, isGroup, plainText } from './groups';

/** The code page for each `\fcharset`. */
const CODE_PAGES: Partial<Record<number, number>> = {
  0: 1252,
  77: 10_000,
  128: 932,
  129: 949,
  134: 936,
  136: 950,
  161: 1253,
  162: 1254,
  163: 1258,
  177: 1255,
  178: 1256,
  186: 1257,
  204: 1251,
  222: 874,
  238: 1250,
};
/** The code pages that are not called "windows-" and their number. */
const ENCODINGS: Partial<Record<number, string>> = {
  932: 'shift_jis',
  936: 'gbk',
  949: 'euc-kr',
  950: 'big5',
  10_000: 'macintosh',
  65_001: 'utf-8',
};

const MOST_ENTRIES = 2 ** 15;

/** The fonts and colours that the text refers to by number. */
export class Tables {
  /** The automatic colour is an empty entry. */
  readonly colours: (Colour | undefined)[] = [];
  readonly #fonts = new Map<number | undefined, { name: string; codePage?: number }>();
  readonly #codePage: number;
  readonly #defaultFont: number | undefined;

  constructor(document: Group) {
    const controls = controlsIn(document);
    this.#codePage = controls.get('ansicpg') ?? (controls.has('mac') ? 10_000 : 1252);
    this.#defaultFont = controls.get('deff');
    for (const entry of entriesOf(groupsIn(document, 'fonttbl')[0])) {
      const font = controlsIn(entry);
      const codePage = font.get('cpg') ?? CODE_PAGES[font.get('fcharset') ?? -1];
      this.#fonts.set(font.get('f') ?? -1, { name: plainText(entry).trim(), codePage });
    }
    for (const entry of entriesOf(groupsIn(document, 'colortbl')[0])) {
      const colour = controlsIn(entry);
      const channel = (name: string): number => colour.get(name) ?? 0;
      this.colours.push(colour.has('red') ? [channel('red'), channel('green'), channel('blue')] : undefined);
    }
  }

  fontName(font = this.#defaultFont): string | undefined {
    return this.#fonts.get(font)?.name;
  }

  /** Turns kept bytes into letters. In some code pages, a letter's second byte looks like ASCII. */
  decode(text: string, font = this.#defaultFont): string {
    if (!/[\uF780-\uF7FF]/.test(text)) return text;
    const codePage = this.#fonts.get(font)?.codePage ?? this.#codePage;
    const encoding = normalizeEncoding(ENCODINGS[codePage] ?? `windows-${codePage}`);
    return text.replace(/[\uF780-\uF7FF][ -~\uF780-\uF7FF]*/g, (kept) =>
      legacyHookDecode(
        Uint8Array.from(kept, (byte) => byte.charCodeAt(0) & 0xff),
        encoding ?? 'windows-1252',
      ),
    );
  }
}

/** An entry ends with a semicolon, and may or may not have braces of its own. */
function entriesOf(table: Group | undefined): Group[] {
  const entries: Group[] = [];
  let items: Group['items'] = [];
  for (const item of table?.items ?? []) {
    if (isGroup(item) && !item.optional) entries.push(item);
    else items.push(item);
    if (typeof item !== 'string') continue;
    for (let ends = item.split(';').length - 1; ends > 0 && entries.length < MOST_ENTRIES; ends--) {
      entries.push({ items });
      items = [];
    }
  }
  return entries;
}
