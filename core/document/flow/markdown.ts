import { Marked } from 'marked';
import { Budget, checkDepth } from '../budget';
import type { Content } from '../document';
import { checkLimit } from '../limits';
import { decodeText } from './decode';
import { toContent } from './layout/content';
import { parseHtml, toBlocks } from './web/page';

/** Google Docs appends each picture as an address of this kind. */
const EMBEDDED_FILE = /;base64,[\w+/=]+/g;
/** Settings for a site generator, which often hold the name and the contact details. */
const FRONT_MATTER = /^---\n([^]{0,4000}?)\n---\n/;
const MOST_LOOKAHEAD = 200_000_000;
const MOST_CELLS = 200_000;
/** The marks at the start of a line that each open a quotation or a list. */
const OPENING_MARKS = /^(?:[ \t]{0,8}(?:>|(?:[-+*]|\d{1,9}[.)])[ \t])){2,1000}/gm;

const parser = new Marked({
  // People break lines in a resume to have them broken.
  breaks: true,
  renderer: {
    // A wide gap, such as the one before a date, would collapse in HTML.
    text(token) {
      token.text = token.text.replace(/\t| {3}/g, '\u2003\u2003\u2003');
      return false;
    },
  },
});

export function readMarkdown(bytes: Uint8Array): Content {
  const markdown = decodeText(bytes).replace(/\r\n?/g, '\n').replace(EMBEDDED_FILE, '').replace(FRONT_MATTER, '$1\n\n');
  checkLimit('characters', markdown.length);
  checkCost(markdown);
  for (const [marks] of markdown.matchAll(OPENING_MARKS)) checkDepth(marks.length);
  return toContent({ body: toBlocks(parseHtml(parser.parse(markdown, { async: false }))) });
}

/** From each mark, the parser may search the rest of the paragraph. It also pads each row of a table to its header. */
function checkCost(markdown: string): void {
  const [lookahead, cells] = [new Budget(MOST_LOOKAHEAD), new Budget(MOST_CELLS)];
  for (const paragraph of markdown.split(/\n[ \t]*\n/)) {
    lookahead.spend(paragraph.length * (paragraph.match(/[*_~`[<>(|@\n]/g)?.length ?? 0));
    const rows = paragraph.split('\n');
    cells.spend(rows.length * rows.reduce((widest, row) => Math.max(widest, row.split('|').length), 0));
  }
}
