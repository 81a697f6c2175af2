import { marked } from 'marked';
import type { Content } from '../document';
import { checkLimit } from '../limits';
import { Budget } from './budget';
import { decodeText } from './decode';
import { toContent } from './layout/content';
import { parseHtml, toBlocks } from './web/page';

/** Google Docs appends each picture as an address of this kind. */
const EMBEDDED_FILE = /;base64,[\w+/=]+/g;
/** Settings for a site generator, which often hold the name and the contact details. */
const FRONT_MATTER = /^---\r?\n([^]{0,4000}?)\r?\n---\r?\n/;
const MOST_LOOKAHEAD = 20_000_000;

export function readMarkdown(bytes: Uint8Array): Content {
  const markdown = decodeText(bytes).replace(EMBEDDED_FILE, '').replace(FRONT_MATTER, '$1\n\n');
  checkLimit('characters', markdown.length);
  checkLookahead(markdown);
  // People break lines in a resume to have them broken.
  return toContent({ body: toBlocks(parseHtml(marked(markdown, { async: false, breaks: true }))) });
}

/** From each mark, the parser may search the rest of the paragraph for its partner. */
function checkLookahead(markdown: string): void {
  const budget = new Budget(MOST_LOOKAHEAD);
  for (const paragraph of markdown.split(/\n[ \t]*\r?\n/)) {
    budget.spend(paragraph.length * (paragraph.match(/[*_~`[<>(|@\n]/g)?.length ?? 0));
  }
}
