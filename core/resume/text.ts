/** Those in which resumes and forms are read. */
export const LANGUAGES = ['en', 'de', 'fr', 'es'];

const isAscii = (text: string): boolean => /^[\t-~]*$/.test(text);

/** Lower case without accents, so that "Müller" and "MULLER" compare equal. */
export function fold(text: string): string {
  return (isAscii(text) ? text : text.normalize('NFKD').replace(/[\u0300-\u036f]/g, '')).toLowerCase();
}

/** What is left of a text when its spacing and punctuation do not matter. `+` and `#` tell C from C++ and C#. */
export function squash(text: string): string {
  // Classes of Unicode are slow, and most text needs none.
  return fold(text).replace(isAscii(text) ? /[^a-z\d+#]+/g : /[^\p{L}\p{M}\p{N}+#]+/gu, '');
}

export function singleSpaced(text: string): string {
  return text.replace(/\s\s+|[^\S ]/g, ' ').trim();
}

const BULLET = /^\s*(?:[•●○◦▪■□‣∙·➢►✓]|[-–—*](?=\s))\s*/;

export const hasBullet = (line: string): boolean => BULLET.test(line);
export const withoutBullet = (line: string): string => line.replace(BULLET, '');

/** Longer than any label or mark. Looking no further keeps the cost of a long line in step with its length. */
const NEAR = 60;

export const justBefore = (text: string, column: number): string => text.slice(Math.max(0, column - NEAR), column);
export const justAfter = (text: string, column: number): string => text.slice(column, column + NEAR);

/** From a column of the first line to a column of the last. */
export function textBetween(lines: string[], start: number, end: number): string {
  return lines.map((text, i) => text.slice(i === 0 ? start : 0, i === lines.length - 1 ? end : undefined)).join('\n');
}

/** Where each of these parts stands in a text that has them in this order. */
export function placesIn(text: string, parts: string[]): { start: number; end: number }[] {
  let end = 0;
  return parts.map((part) => {
    const start = text.indexOf(part, end);
    end = start + part.length;
    return { start, end };
  });
}
