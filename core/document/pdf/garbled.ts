import type { Font } from './ink';
import type { PdfWord } from './words';

/** These are well over half of the letters in languages with the Latin script, and about a third of shuffled ones. */
const COMMON = new Set('etaoinsrluETAOINSRLU');
/** Acronyms, numbers, addresses and other scripts say nothing either way. */
const TELLING_WORD = /^(?=.*[a-z^[\]\\`{}\p{Co}\uFFFD])[!-.0-?A-~\p{Co}\uFFFD]{4,}$/u;
const [FEWEST_LETTERS, ENOUGH_LETTERS] = [24, 200];

/** Whether a font maps its glyphs to other letters than it shows, so that the page must be read as an image. */
export function isGarbled(words: PdfWord[]): boolean {
  const tallies = new Map<Font, { all: number; common: number }>();
  for (const { text, ink } of words) {
    let tally = tallies.get(ink.font);
    if (!tally) tallies.set(ink.font, (tally = { all: 0, common: 0 }));
    if (tally.all >= ENOUGH_LETTERS || ink.font.icons || !TELLING_WORD.test(text)) continue;
    for (const letter of text.replace(/[\d.,:;()-]/g, '')) {
      tally.all++;
      if (COMMON.has(letter)) tally.common++;
    }
  }
  // A small sample must be further off to count.
  return [...tallies.values()].some(
    ({ all, common }) => all >= FEWEST_LETTERS && common / all < 0.58 - 1.2 / Math.sqrt(all),
  );
}
