import { Budget } from '../budget';
import type { Content } from '../document';
import type { Block } from './blocks';
import { toContent } from './layout/content';
import { readPackage } from './wordml/document';
import { MOST_ELEMENTS, xmlParts } from './xml';
import { unzip } from './zip';

const XML_PARTS = /^word\/(?:document|styles|header|footer)\d*\.xml$|^(?:word\/)?_rels\/[^/]*\.rels$/;
/** Some resume builders make a .docx by wrapping a web page in one. */
const WEB_PARTS = /\.(?:x?html?|mht(?:ml)?)$/;

export async function readDocx(bytes: Uint8Array): Promise<Content> {
  const parts = unzip(bytes, new RegExp(`${XML_PARTS.source}|${WEB_PARTS.source}`));
  const web = [...parts.keys()].some((path) => WEB_PARTS.test(path)) ? await import('./web/page') : undefined;
  const budget = new Budget(MOST_ELEMENTS);

  const html = (path: string): Block[] => {
    const part = WEB_PARTS.test(path) ? parts.get(path) : undefined;
    return part && web ? web.toBlocks(web.parseHtml(web.decodeHtml(part), budget)) : [];
  };
  return toContent(readPackage({ xml: xmlParts(parts, budget), html }));
}
