import type { Source } from '../schema';
import { foldSkill } from '../skills';
import { justAfter, justBefore, squash } from '../text';

/** Tells whether some words are the name of a skill. */
export type IsSkill = (phrase: string) => boolean;

interface Mention {
  /** The skill's usual name. */
  skill: string;
  source: Source;
}

const WORD = /(?:(?<![\p{L}\p{N}])\.(?=\p{Lu}))?[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:[.&][\p{L}\p{N}]+)*(?:\+\+|#)?/gu;
const MOST_WORDS = 4;
const JOINT = /^(?:[ /-]| & )$/;
const SENTENCE_START = /(?:^|[.!?•*–-]\s)\s*$/;
const OPENS_ITEM = /(?:^|[,:;(/•*|–-]|\b(?:and|or|with|in|of|using|strong|excellent|good|und|oder|et|ou|y|o))\s*$/i;
const CLOSES_ITEM = /^\s*(?:$|[,.;()/|•]|(?:and|or|skills|experience|und|oder|et|ou|y|o)\b)/i;

export const keyOfSkill = (skill: string): string => squash(foldSkill(skill));

/** The skills that some lines name. Where names overlap the longest wins, so "SQL Server" is not also "SQL". */
export function findMentions(lines: string[], isSkill: IsSkill): Mention[] {
  return lines.flatMap((text, line) => {
    const words = [...text.matchAll(WORD)].map(({ 0: word, index }) => ({ start: index, end: index + word.length }));
    const mentions: Mention[] = [];
    let free = 0;
    words.forEach(({ start }, first) => {
      if (start < free) return;
      const run = words.slice(first, first + MOST_WORDS);
      const gap = run.findIndex((word, i) => i > 0 && !JOINT.test(text.slice(run[i - 1]?.end, word.start)));
      const last = (gap < 0 ? run : run.slice(0, gap)).findLast(
        ({ end }) => isSkill(text.slice(start, end)) && isMeantAsSkill(text, start, end),
      );
      if (!last) return;
      const source = { line, column: start, text: text.slice(start, (free = last.end)) };
      mentions.push({ skill: foldSkill(source.text), source });
    });
    return mentions;
  });
}

/** Many skills are everyday words too. One such word counts if it is written as a name, or stands as an item of a list. */
function isMeantAsSkill(text: string, start: number, end: number): boolean {
  const [before, word, after] = [justBefore(text, start), text.slice(start, end), justAfter(text, end)];
  if (!/^\p{L}\p{Ll}*$/u.test(word)) return true;
  // As in "go-to-market" and "C-suite".
  if (word.length <= 2 && (/^\p{Ll}/u.test(word) || /^[-'’]/.test(after))) return false;
  const isName = /^\p{Lu}\p{Ll}/u.test(word) && !SENTENCE_START.test(before) && !/^ \p{Lu}/u.test(after);
  return isName || (OPENS_ITEM.test(before) && CLOSES_ITEM.test(after));
}
