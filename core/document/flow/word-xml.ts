import type { Content } from '../document';
import { toContent } from './layout/content';
import { readPackage, readWord2003 } from './wordml/document';
import { child, elements, parseXml } from './xml';

/** Word 2003 XML, or the parts of a .docx in one XML file ("flat OPC"). */
export function readWordXml(bytes: Uint8Array): Content {
  const root = parseXml(bytes);
  if (root.name !== 'package') return toContent(readWord2003(root));
  const parts = new Map(
    elements(root, 'part').map((part) => [part.attributes.name, elements(child(part, 'xmlData'))[0]]),
  );
  return toContent(readPackage({ xml: (path) => parts.get(`/${path}`) }));
}
