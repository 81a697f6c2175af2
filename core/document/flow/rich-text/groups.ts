import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { Budget, checkDepth } from '../../budget';
import { damaged } from '../../document';

export interface Control {
  word: string;
  value?: number;
}

/** What stands between braces. Its text is still escaped, and in the encoding of its font. */
export interface Group {
  /** The first control word. */
  name?: string;
  /** Marked with `\*`: to be skipped by a reader that does not know it. */
  optional?: boolean;
  items: (Group | Control | string)[];
}

/** The "x-user-defined" encoding keeps a byte from 0x80 on by adding this, until its font says which letter it is. */
const KEPT_BYTE = 0xf7_00;
const MOST_TOKENS = 1_000_000;
const TOKEN = /\\([a-z]{1,32})(-?\d{1,10})? ?|((?:[^\\{}]+|\\'[\da-f]{2}|\\[\\{}]){1,10000})|\\([^])|[{}]/giy;

export function parseGroups(bytes: Uint8Array): Group {
  const source = legacyHookDecode(bytes, 'x-user-defined');
  const [budget, tokens] = [new Budget(MOST_TOKENS), new RegExp(TOKEN)];
  const open: Group[] = [];
  tokens.lastIndex = source.indexOf('{');
  for (let token = tokens.exec(source); token; token = tokens.exec(source)) {
    budget.spend();
    const [whole, word, value, text, symbol] = token;
    const group = open.at(-1);
    if (whole === '{') {
      const inner = { items: [] };
      group?.items.push(inner);
      checkDepth(open.push(inner));
    } else if (!group) break;
    else if (whole === '}' && open.length === 1) return group;
    else if (whole === '}') open.pop();
    else if (text) group.items.push(text);
    else if (symbol === '*') group.optional ||= !group.name;
    else if (word === 'bin') tokens.lastIndex += Math.max(Number(value ?? 0), 0);
    else {
      group.name ??= word;
      group.items.push({ word: word ?? symbol ?? '', value: value ? Number(value) : undefined });
    }
  }
  throw damaged('RTF file');
}

export const isGroup = (item: Group['items'][number]): item is Group => typeof item !== 'string' && 'items' in item;

export function groupsIn(parent: Group | undefined, name?: string): Group[] {
  return (parent?.items ?? []).filter(isGroup).filter((group) => !name || group.name === name);
}

/** The control words directly in a group. One without a number has the value 1. */
export function controlsIn(group: Group | undefined): Map<string, number> {
  const controls = (group?.items ?? []).filter((item) => typeof item !== 'string' && 'word' in item);
  return new Map(controls.map(({ word, value = 1 }) => [word, value]));
}

/** An escaped byte is kept just as a raw one is. */
export function unescape(text: string): string {
  const kept = (byte: number): string => String.fromCharCode(byte < 0x80 ? byte : KEPT_BYTE + byte);
  return text.replace(/\\'(..)|\\(.)|[\r\n]/g, (_, hex?: string, literal?: string) =>
    hex ? kept(Number.parseInt(hex, 16)) : (literal ?? ''),
  );
}

/** For names and field codes, which are in ASCII. */
export function plainText(group: Group | undefined): string {
  return (group?.items ?? [])
    .map((item) => (typeof item === 'string' ? unescape(item) : isGroup(item) && !item.optional ? plainText(item) : ''))
    .join('');
}
