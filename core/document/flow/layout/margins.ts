import { rewrite, type SetLine } from './lines';

const PAGE_WORD = '(?:page|seite|p[aá]gina|p[aá]g\\.|sid[ea]|strona|стр\\.)';
const COUNT = '\\d{1,2}(?: ?(?:of|von|de|sur|di|van|av|/) ?\\d{1,2})?';
/** "Page 1 of 2" or "1 | Page" anywhere, or a number that stands by itself, each with the separator before it. */
const PAGE_NUMBER = new RegExp(
  `(?:[-–—|·•,] ?)?(?:\\b${PAGE_WORD}:? ?${COUNT}\\b|\\b\\d{1,2} ?\\| ?${PAGE_WORD}$)|` +
    `(?:^|\\t|[|·•] )(?:[-–—] ?)?${COUNT}(?: ?[-–—])?(?=\\t|$)`,
  'giu',
);
const CONTACT = /\w@[\w-]+\.\w[\w.]*|(?:https?:\/\/|www\.|\.com\/)\S+|\d(?:[ ()./-]{0,3}\d){8,}/g;
/** The name and the contact details come within this many lines. */
const OPENING = 5;
/** In points. */
const HEADING_GAP = 10;

/** Puts the first page's header on top. Of the other headers and footers, only those with new contact details stay. */
export function addMargins(body: SetLine[], header: SetLine[], margins: SetLine[][]): SetLine[] {
  const opening = new Set(body.slice(0, OPENING).map((line) => line.text));
  const top = withoutPageNumbers(header).filter((line) => !opening.has(line.text));
  const lines = [...top, ...body];
  if (margins.every((margin) => margin.length === 0)) return lines;

  const known = new Set(lines.flatMap(contactsIn));
  const written = new Set(lines.map((line) => line.text));
  const kept = margins.map(withoutPageNumbers).flatMap((margin) => {
    const contacts = margin.flatMap(contactsIn);
    if (contacts.every((contact) => known.has(contact))) return [];
    for (const contact of contacts) known.add(contact);
    return margin.filter((line) => !written.has(line.text) && written.add(line.text));
  });
  // At the end they would seem to belong to the last section, which may list referees.
  const at = top.length || endOfOpening(body);
  return [...lines.slice(0, at), ...kept, ...lines.slice(at)];
}

function withoutPageNumbers(lines: SetLine[]): SetLine[] {
  const blank = (number: string): string => '\t'.repeat(number.length);
  return lines.flatMap((line) => rewrite(line, line.text.replace(PAGE_NUMBER, blank)));
}

const contactsIn = (line: SetLine): string[] => line.text.toLowerCase().match(CONTACT) ?? [];

/** After the name, and after the headline if there is one. A heading would be bold or further down. */
export function endOfOpening([, second]: SetLine[]): number {
  return second && second.gap < HEADING_GAP && !second.bold ? 2 : 1;
}
