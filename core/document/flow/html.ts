import type { Document } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import { type Content, DocumentError } from '../document';
import { toContent } from './layout/content';
import { decodeHtml, parseHtml, toBlocks } from './web/page';

const SIGN_IN =
  /\b(?:sign[ -]?[io]n|log[ -]?[io]n|session (?:has )?(?:expired|timed out)|anmeld(?:en|ung)|se connecter|iniciar sesión)\b/i;
const CREDENTIAL = /^(?:password|SAMLRequest)$/i;
/** A sign-in page has a year or two in its copyright line. A resume has more. */
const FEWEST_YEARS = 3;

export function readHtml(bytes: Uint8Array): Content {
  const page = parseHtml(decodeHtml(bytes));
  const content = toContent({ body: toBlocks(page) });
  const years = content.lines.flatMap(({ text }) => text.match(/\b(?:19|20)\d\d\b/g) ?? []);
  if (years.length < FEWEST_YEARS && asksToSignIn(page, content)) {
    throw new DocumentError('The site sent its sign-in page in place of the file. Sign in and try again.');
  }
  return content;
}

/** Many ask for the password only on a second page, or draw their form by script. */
function asksToSignIn(page: Document, { lines }: Content): boolean {
  const inputs = DomUtils.getElementsByTagName('input', page);
  const title = DomUtils.textContent(DomUtils.getElementsByTagName('title', page, true, 1));
  return (
    inputs.some(({ attribs: { type = '', name = '' } }) => CREDENTIAL.test(type) || CREDENTIAL.test(name)) ||
    SIGN_IN.test(title) ||
    lines.slice(0, 3).some(({ text }) => text.length < 80 && SIGN_IN.test(text))
  );
}
