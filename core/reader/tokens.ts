import type { Line } from '../document/document';
import { findPeriods, type Period } from '../resume/dates';
import { findEmails } from '../resume/emails';
import { findLinks, mayHaveLink } from '../resume/links';
import { findPhones } from '../resume/phones';
import { placesIn } from '../resume/text';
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

/** These part the items of a line just as "•" does, which is the one that the models know. */
const BULLET_SHAPES = '▪■□●○◦◆◇♦❖‣∙⋅';

/** The words of a text, as the lexicon knows them. */
export const wordsOf = (text: string): string[] => text.match(WORD_OR_MARK) ?? [];

/** A line's tokens. What is regular (an address, a number, a period) is found by rule, and is one token. */
export function tokenise({ text }: Line, line: number, lexicon: Lexicon): Token[] {
  const tokens: Token[] = [];
  let from = 0;
  for (const { type, start, end, period } of regularParts(text)) {
    if (start < from) continue;
    addWords(tokens, text.slice(from, start), from, line, lexicon);
    tokens.push({ type, line, start, end, word: lexicon.describe(`<${type}>`), period });
    from = end;
  }
  addWords(tokens, text.slice(from), from, line, lexicon);
  return tokens;
}

/** Adds the words and marks of `part`, which starts at the column `from` of its line. */
function addWords(tokens: Token[], part: string, from: number, line: number, lexicon: Lexicon): void {
  let at = 0;
  for (const piece of wordsOf(part)) {
    const start = from + (at = part.indexOf(piece, at));
    at += piece.length;
    const type = piece.length > 2 || /[\p{L}\p{N}]/u.test(piece) ? 'word' : 'mark';
    const word = lexicon.describe(type === 'mark' && BULLET_SHAPES.includes(piece) ? '•' : piece);
    tokens.push({ type, line, start, end: start + piece.length, word, period: undefined });
  }
}

type RegularPart = Pick<Token, 'type' | 'start' | 'end' | 'period'>;

function regularParts(text: string): RegularPart[] {
  if (!/[@\d]/.test(text) && !mayHaveLink(text)) return [];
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
    ...placed(text, 'email', findEmails(text)),
    ...placed(text, 'link', findLinks(text)),
    ...placed(text, 'phone', findPhones(text)),
    ...periods,
  ];
  return parts.toSorted((a, b) => a.start - b.start);
}

const placed = (text: string, type: TokenType, found: string[]): RegularPart[] =>
  placesIn(text, found).map((place) => ({ type, ...place }));
