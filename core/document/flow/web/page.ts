import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { type ChildNode, type Document, DomHandler } from 'domhandler';
import sniffEncoding from 'html-encoding-sniffer';
import { DomUtils, Parser } from 'htmlparser2';
import { Budget, checkDepth } from '../../budget';
import type { Block } from '../blocks';
import { unpackArchive } from './archive';
import { styleChildren } from './boxes';
import { Cascade } from './cascade';
import { FlowWriter } from './flow';
import { ComputedStyle } from './style';

const MOST_NODES = 100_000;

export function decodeHtml(file: Uint8Array): string {
  const { bytes = file, charset } = unpackArchive(file) ?? {};
  return legacyHookDecode(
    bytes,
    sniffEncoding(bytes, { transportLayerEncodingLabel: charset, defaultEncoding: 'UTF-8' }),
  );
}

export function parseHtml(html: string, budget = new Budget(MOST_NODES)): Document {
  const handler = new (class extends DomHandler {
    protected override addNode(node: ChildNode): void {
      budget.spend();
      checkDepth(this.tagStack.length);
      super.addNode(node);
    }
  })();
  new Parser(handler).end(html);
  return handler.root;
}

/** Only the page's own style sheets count. Nothing is fetched. */
export function toBlocks(page: Document): Block[] {
  const sheets = DomUtils.getElementsByTagName('style', page).map((sheet) => {
    const [css, { media }] = [DomUtils.textContent(sheet), sheet.attribs];
    return media ? `@media ${media} {${css}}` : css;
  });
  const style = new ComputedStyle({});
  return new FlowWriter().write({ tag: '', style, children: styleChildren(page, style, new Cascade(sheets)) }).finish();
}
