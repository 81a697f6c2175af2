import type { Line } from '../document/document';
import { findPeriods, type Period } from '../resume/dates';
import { findEmails } from '../resume/emails';
import { findLinks } from '../resume/links';
import { findPhones } from '../resume/phones';
import type { Lexicon, Word } from './lexicon';

export type TokenType = 'word' | 'mark' | 'email' | 'link' | 'phone' | 'date' | 'range';

export interface Token {
  type: TokenType;
  line: number;
  start: number;
  end: number;
  word: Word;
  period?: Period;
}

/** A word keeps its inner dots, hyphens and apostrophes, as in "Ph.D.", "O'Neill-Smith", "R&D" and "C++". */
const WORD_OR_MARK =
  /(?:(?<![\p{L}\p{N}])\.(?=\p{L}))?[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:[.'’&-]{1,2}[\p{L}\p{M}\p{N}]+)*(?:\+\+?|#)?|[^ ]/gu;

/** The words of a text, as the lexicon knows them. */
export const wordsOf = (text: string): string[] => text.match(WORD_OR_MARK) ?? [];

/** A line's tokens. What is regular (an address, a number, a period) is found by rule, and is one token. */
export function tokenise({ text }: Line, line: number, lexicon: Lexicon): Token[] {
  const tokens: Token[] = [];
  let from = 0;
  function addWordsUpTo(to: number): void {
    const part = from === 0 && to === text.length ? text : text.slice(from, to);
    let at = 0;
    for (const piece of wordsOf(part)) {
      const start = from + (at = part.indexOf(piece, at));
      at += piece.length;
      const type = piece.length > 2 || /[\p{L}\p{N}]/u.test(piece) ? 'word' : 'mark';
      tokens.push({ type, line, start, end: start + piece.length, word: lexicon.describe(piece), period: undefined });
    }
  }
  for (const { type, start, end, period } of regularParts(text)) {
    if (start < from) continue;
    addWordsUpTo(start);
    tokens.push({ type, line, start, end, word: lexicon.describe(`<${type}>`), period });
    from = end;
  }
  addWordsUpTo(text.length);
  return tokens;
}

type RegularPart = Pick<Token, 'type' | 'start' | 'end' | 'period'>;

function regularParts(text: string): RegularPart[] {
  if (!/[@\d]|\.[a-z]{2}/.test(text)) return [];
  const placed = (type: TokenType, found: string[]): RegularPart[] => {
    let end = 0;
    return found.map((each) => {
      const start = text.indexOf(each, end);
      end = start + each.length;
      return { type, start, end };
    });
  };
  const periods = findPeriods(text).map((period): RegularPart => {
    const dates = [period.start, period.end, period.only].flatMap((date) => date ?? []);
    const start = Math.min(...dates.map(({ column }) => column));
    return {
      type: period.only ? 'date' : 'range',
      start,
      end: Math.max(...dates.map((date) => date.column + date.text.length)),
      period,
    };
  });
  const parts = [
    ...placed('email', findEmails(text)),
    ...placed('link', findLinks(text)),
    ...placed('phone', findPhones(text)),
    ...periods,
  ];
  return parts.toSorted((a, b) => a.start - b.start);
}
