import type { Content } from '../document';
import { decodeText } from './decode';
import { toContent } from './layout/content';

const LINE_END = /\r{0,2}\n|[\r\v\x85\u2028\u2029]/;
/** A typed underline or divider. */
const RULE = /^[-=_*~─━═]{3,}$/;
/** Only before or after a form feed can a line be known for a page's footer or header. */
const PAGE_NUMBER = /^(?:page \d+(?: of \d+)?|(?:- ?)?\d{1,2}(?: ?-)?)$/i;

export function readText(bytes: Uint8Array): Content {
  const pages = decodeText(bytes).split('\f');
  const text = pages.map((page) => linesOf(page, pages.length > 1).join('\n')).join('\n');
  return toContent({ body: [{ spans: [{ text }] }] });
}

function linesOf(page: string, isPaged: boolean): string[] {
  const lines = page.trim().split(LINE_END);
  const isEdge = (i: number): boolean => isPaged && (i === 0 || i === lines.length - 1);
  return lines.filter((line, i) => !RULE.test(line.trim()) && !(isEdge(i) && PAGE_NUMBER.test(line.trim())));
}
