import type { Document } from '../document/document';
import { findDates, type FoundDate, PRESENT } from '../resume/dates';
import type { Claim, Entry, Source } from '../resume/schema';
import { hasBullet } from '../resume/text';
import { readBullets } from './bullets';
import { claim, findAll, findFirst } from './pieces';

export const ROLE =
  /\b(?:\w+(?:ist|ian|ant|eer|ator|isor)|manager|director|lead|head|chief|officer|intern|analyst|developer|designer|teacher|chef|nurse|clerk|agent|associate|representative|executive|president|founder|architect|trainee|adviser|advocate|cashier|dispatcher)\b/i;
const SCHOOL = /univers|college|school|institut|academy|schule|école/i;
const DEGREE =
  /((?:Bachelor|Master|Associate|Doctor)(?:['’]?s)?(?: of (?:Science|Arts))?|Diploma|Ph\.?D|MBA|\b[BM]\.?(?:Sc?|A)\b\.?)/;
/** A run of words between commas, bars, dashes, tabs and numbers. */
const PHRASE = /\p{L}(?:[\p{L}&'’./-]| (?=[\p{L}&]))*/u;
const LONGEST_HEADLINE = 70;

/** Every dated line is a job, headed by the short lines around it and followed by its description. */
export function readWork(document: Document, lines: number[]): Entry<Claim>[] {
  const textOf = (line: number): string => document.lines[line]?.text ?? '';
  const isHeadline = (line: number): boolean =>
    lines.includes(line) &&
    !hasBullet(textOf(line)) &&
    !textOf(line).endsWith('.') &&
    textOf(line).length < LONGEST_HEADLINE;
  const dated = lines.filter((line) => findDates(textOf(line)).length >= (isHeadline(line) ? 1 : 2));
  const heads = dated.map((line) => {
    const free = (other: number): boolean => isHeadline(other) && !dated.includes(other);
    if (!free(line - 1)) return free(line + 1) ? [line, line + 1] : [line];
    return free(line - 2) ? [line - 2, line - 1, line] : [line - 1, line];
  });
  return heads.map((head, i) => {
    const dates = readDates(document, dated.slice(i, i + 1));
    const phrases = findAll(document, head, PHRASE).filter((phrase) => !isPartOf(phrase, [dates.start, dates.end]));
    const title = phrases.find(({ text }) => ROLE.test(text));
    const body = lines.filter((line) => line > Math.max(...head) && line < (heads[i + 1]?.[0] ?? Infinity));
    return {
      title: claim(title, 0.6),
      company: claim(
        phrases.find((phrase) => phrase !== title && phrase.text !== 'to'),
        0.5,
      ),
      ...dates,
      bullets: readBullets(document, body),
    };
  });
}

/** Every school is an entry. Its degree and dates are on its own line or the next ones. */
export function readEducation(document: Document, lines: number[]): Entry<Claim>[] {
  const schools = findAll(document, lines, PHRASE).filter(({ text }) => SCHOOL.test(text));
  const reachesBack = Number(schools[0]?.line !== lines[0]);
  return schools.map((school, i) => {
    const nextEntry = (schools[i + 1]?.line ?? Infinity) - reachesBack;
    const own = lines.filter((line) => line === school.line || (line >= school.line - reachesBack && line < nextEntry));
    const { start, end } = readDates(document, own);
    return {
      institution: claim(school, 0.6),
      degree: claim(findFirst(document, own, DEGREE), 0.6),
      subject: claim(findFirst(document, own, /(?: in| :) (\p{Lu}\p{L}+(?: \p{Lu}\p{L}+)?)/u), 0.5),
      grade: claim(findFirst(document, own, /GPA:? (\d\.\d+)/), 0.8),
      ...(end ? { start, end } : { end: start }),
      bullets: [],
    };
  });
}

function readDates(document: Document, lines: number[]): { start?: Claim; end?: Claim } {
  const found = findAll(document, lines, /.+/).find(({ text }) => findDates(text).length > 0);
  if (!found) return {};
  const asClaim = ({ value, ...place }: FoundDate): Claim => ({
    value,
    source: { line: found.line, ...place },
    confidence: 0.8,
  });
  const [start, end] = findDates(found.text).map(asClaim);
  return start?.value === PRESENT ? { end: start } : { start, end };
}

function isPartOf(phrase: Source, dates: (Claim | undefined)[]): boolean {
  return dates.some(
    (date) => date?.source?.line === phrase.line && date.source.text.includes(phrase.text.replace(/^to /, '')),
  );
}
