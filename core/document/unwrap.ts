import type { Line } from './document';

const EMAIL = /^[^\s@]+@[^\s@]+\.[a-z]{2,}$/i;
const OPEN_URL = /^(?:https?:|www\.|[\w.-]+\.[a-z]{2,}\/)\S*[/_=.-]$/i;
/** What can follow an address on its line: nothing, or a word or two in brackets. */
const NOTE = /^(?: \([^()]{1,20}\))?$/;
/** Endings that are no word of their own, so the hyphen before them only marks the break. */
const SYLLABLE =
  /^(?:[a-z]{0,3}(?:[st]ions?|ments?|ings?|it(?:y|ies)|ung(?:en)?|[ae]nces?)|ed|ers?|ly|ble|[a-z]?(?:al|ive|ous))$/;

/** Puts back together the words and addresses that a line end cut in two. The tail moves up to its head. */
export function unwrap(lines: Line[]): Line[] {
  const result: Line[] = [];
  let words: Set<string> | undefined;
  const occurs = (word: string): boolean =>
    (words ??= new Set(lines.flatMap(({ text }) => text.split(/\P{L}+/u)))).has(word);
  for (const line of lines) {
    const above = result.at(-1);
    // Only an address, or a word with a hyphen at its end, can have been cut.
    if (!above || !(/[@/]|[-_.]$/.test(above.text) || line.text.startsWith('@'))) {
      result.push(line);
      continue;
    }
    const head = above.text.slice(Math.max(above.text.lastIndexOf(' '), above.text.lastIndexOf('\t')) + 1);
    const tail = /^\S*/.exec(line.text)?.[0] ?? '';
    const whole =
      head.length + tail.length < 200 && !line.spaced
        ? mend(head, tail, NOTE.test(line.text.slice(tail.length)), occurs)
        : undefined;
    if (!whole) result.push(line);
    else {
      result[result.length - 1] = { ...above, text: above.text.slice(0, -head.length) + whole };
      if (tail !== line.text) result.push(withoutStart(line, tail.length + 1));
    }
  }
  return result;
}

function mend(head: string, tail: string, tailIsAlone: boolean, occurs: (word: string) => boolean): string | undefined {
  if (tail.includes('@')) {
    const isCut = /^[a-z\d._+-]+$/.test(head) && (tail.startsWith('@') || /[_-]$/.test(head));
    return isCut && EMAIL.test(head + tail) ? head + tail : undefined;
  }
  if (head.includes('@')) {
    const isCut = !EMAIL.test(head) || (tailIsAlone && /^(?:[a-z]|\.[a-z.]+)$/.test(tail));
    return isCut && /^[a-z.]/.test(tail) && EMAIL.test(head + tail) ? head + tail : undefined;
  }
  if (OPEN_URL.test(head)) return tailIsAlone && /^[a-z\d][\w/%-]*$/.test(tail) ? head + tail : undefined;
  if (!/\p{L}-$/u.test(head) || !/^\p{L}/u.test(tail) || /^(?:and|und|or|oder|et|y)$/.test(tail)) return undefined;
  const [stem, ending] = [head.slice(0, -1), /^\p{L}*/u.exec(tail)?.[0] ?? ''];
  return SYLLABLE.test(ending) || occurs(stem + ending) ? stem + tail : head + tail;
}

function withoutStart(line: Line, length: number): Line {
  const styles = line.styles?.map((style) => ({ ...style, column: Math.max(0, style.column - length) }));
  return { ...line, text: line.text.slice(length), styles };
}
