import { cleanText, closeUpLetters } from './clean';
import type { Line, Style } from './document';

/** A stretch of text in one style. */
export interface Run extends Style {
  text: string;
}

const sameStyle = (a: Style, b: Style): boolean => a.size === b.size && !a.bold === !b.bold && !a.italic === !b.italic;

/** The line that these runs make, cleaned, with each gap as one space or one tab. There is none if they are blank. */
export function toLine(runs: Run[]): Line | undefined {
  const styles: (Style & { column: number })[] = [];
  let [text, gap] = ['', ''];
  let longest = { length: 0, style: {} as Style };
  for (const { text: raw, size, bold, italic } of merged(runs)) {
    const spaced = closeUpLetters(cleanText(raw));
    const words = spaced.trim();
    gap += words ? spaced.slice(0, spaced.length - spaced.trimStart().length) : spaced;
    if (!words) continue;
    if (text) text += narrowed(gap);
    const style = { size, bold, italic };
    styles.push({ ...style, column: text.length });
    text += words.replace(/\s{2,}/g, narrowed);
    gap = spaced.slice(spaced.trimEnd().length);
    if (words.length > longest.length) longest = { length: words.length, style };
  }
  if (!text) return undefined;
  return styles.length > 1 ? { text, ...longest.style, styles } : { text, ...longest.style };
}

/** People make a wide gap with the space bar too. */
function narrowed(gap: string): string {
  return gap.includes('\t') || gap.length > 2 ? '\t' : gap.slice(0, 1);
}

/** A word can be stored in several runs, and must be cleaned whole. The style of blank text does not show. */
function merged(runs: Run[]): Run[] {
  const result: Run[] = [];
  for (const run of runs) {
    const last = result.at(-1);
    if (last && (sameStyle(last, run) || !run.text.trim())) last.text += run.text;
    else result.push({ ...run });
  }
  return result;
}
