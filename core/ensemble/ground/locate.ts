import type { Document } from '../../document/document';
import type { Source } from '../../resume/schema';
import { justAfter, justBefore, squash, textBetween } from '../../resume/text';

/** Han and kana are written without spaces, so each character is a word. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|\p{N}+|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}])+[+#]*/gu;

/** Every place where a text stands in the document. */
type Locator = (text: string) => Source[];

/** Finds whole words whatever their case, accents, spacing and punctuation: "Java" is not found in "JavaScript". */
export function createLocator({ lines }: Document): Locator {
  const starts = new Map<number, { line: number; column: number }>();
  const ends = new Map<number, { line: number; column: number }>();
  let letters = '';
  lines.forEach(({ text }, line) => {
    for (const { 0: word, index: column } of text.matchAll(WORD)) {
      starts.set(letters.length, { line, column });
      letters += squash(word);
      ends.set(letters.length, { line, column: column + word.length });
    }
  });

  return (text) => {
    const wanted = (text.match(WORD) ?? []).map(squash).join('');
    const [opening = '', closing = ''] = [/^[.(+]{1,2}/, /[.)!%]{1,2}$/].map((marks) => marks.exec(text)?.[0]);
    const sources: Source[] = [];
    for (let at = wanted ? letters.indexOf(wanted) : -1; at >= 0; at = letters.indexOf(wanted, at + 1)) {
      const [start, end] = [starts.get(at), ends.get(at + wanted.length)];
      if (!start || !end) continue;
      const texts = lines.slice(start.line, end.line + 1).map((line) => line.text);
      // The document may have the text's outer punctuation too, as in ".NET" and "Recruiter (Seasonal)".
      const column = start.column - (justBefore(texts[0] ?? '', start.column).endsWith(opening) ? opening.length : 0);
      const to = end.column + (justAfter(texts.at(-1) ?? '', end.column).startsWith(closing) ? closing.length : 0);
      sources.push({ line: start.line, column, text: textBetween(texts, column, to) });
    }
    return sources;
  };
}

/** The part of a document that a voter was shown. Its claims must be found there. */
export interface Scope {
  document: Document;
  locate: Locator;
  lines: Set<number>;
}

export function find(text: string, { locate, lines }: Scope): Source[] {
  return locate(text).filter(({ line }) => lines.has(line));
}
