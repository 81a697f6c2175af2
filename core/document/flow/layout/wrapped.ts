import { joinLines, rewrite, type SetLine } from './lines';

/** The end of a line and the start of the next, where the break falls inside a word or an address. */
const BROKEN: [RegExp, RegExp][] = [
  [/\p{L}-$/u, /^(?!(?:and|or|to|und|oder|en|of|och) )\p{Ll}/u],
  [/\w@[\w-]*$/, /^[a-z\d-]*\.[a-z]{2,}(?![\w.]*[@/])/],
  [/\w@[\w-]+\.$/, /^[a-z]{2,}\b(?![\w.]*[@/])/],
  [/[\w.]$/, /^@[\w-]+\.[a-z]{2,}/],
  [/\.[a-z]{2,}\/\S*[-_=]$|\.com\/in\/$/, /^\w/],
];
/** After a hyphen, these cannot be the second word of a compound such as "cross-functional". */
const WORD_ENDING =
  /^(?:[a-z]{0,3}(?:ment|[st]ion|ity|ance|ence|ical|ive)s?|[a-z]?(?:ings?|ed|ers?|ly|ous|ure|ung(?:en)?))\b/;
/** Enough of a line to hold its last word. */
const REACH = 80;

/** Joins the lines of one paragraph where a break splits a word, an email address or a link. */
export function mendWrappedWords(lines: SetLine[]): SetLine[] {
  const groups: SetLine[][] = [];
  let continued = false;
  lines.forEach((line, i) => {
    if (!continued) groups.push([]);
    const [end, start] = [line.text.slice(-REACH), lines[i + 1]?.text.slice(0, REACH)];
    continued = start !== undefined && BROKEN.some(([before, after]) => after.test(start) && before.test(end));
    const isHyphenated = continued && /(?:^|\s)\p{L}+-$/u.test(end) && WORD_ENDING.test(start ?? '');
    groups.at(-1)?.push(...(isHyphenated ? rewrite(line, line.text.slice(0, -1)) : [line]));
  });
  return groups.flatMap((group) => joinLines(group, ''));
}
