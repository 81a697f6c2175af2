import { DocumentError } from '../../document';
import { type Block, type Flow, pageMargins } from '../blocks';
import { hexColour, toPoints, TWIP } from '../units';
import { child, descendants, elements, type XmlElement } from '../xml';
import { type Context, readStory } from './story';
import { isOn, Styles } from './styles';

/** The parts of a Word file, by their path. */
interface Package {
  xml(path: string): XmlElement | undefined;
  html?(path: string): Block[];
}

/** A .docx, zipped or written out as one XML file. */
export function readPackage(parts: Package): Flow {
  const path =
    relationships(parts, '').find(({ type }) => type.endsWith('/officeDocument'))?.path ?? 'word/document.xml';
  const related = relationships(parts, path);
  const styles = new Styles(parts.xml(related.find(({ type }) => type.endsWith('/styles'))?.path ?? 'word/styles.xml'));
  const paths = new Map(related.map((each) => [each.id, each.path]));
  // A part is read once, however often it is referred to.
  const unread = new Set(paths.values());
  const take = (id = ''): string => {
    const part = paths.get(id) ?? '';
    return unread.delete(part) ? part : '';
  };
  const contextOf = (part: string): Context => {
    const targets = new Map(relationships(parts, part).map(({ id, target }) => [id, target]));
    return { styles, target: (id = '') => targets.get(id), embedded: (id) => parts.html?.(take(id)) ?? [] };
  };
  return readDocument(parts.xml(path), contextOf(path), ({ attributes }) => {
    const part = take(attributes.id);
    return part ? readStory(parts.xml(part), contextOf(part)) : [];
  });
}

/** Word 2003 keeps the styles, headers and links inside the document. */
export function readWord2003(document: XmlElement): Flow {
  const context: Context = {
    styles: new Styles(child(document, 'styles')),
    target: () => undefined,
    embedded: () => [],
  };
  return readDocument(document, context, (margin) => readStory(margin, context));
}

function relationships(parts: Package, part: string): { id: string; type: string; target: string; path: string }[] {
  const folder = part.slice(0, part.lastIndexOf('/') + 1);
  const list = parts.xml(`${folder}_rels/${part.slice(folder.length)}.rels`);
  return elements(list).map(({ attributes: { Id: id = '', Type: type = '', Target: target = '' } }) => {
    return { id, type, target, path: target.startsWith('/') ? target.slice(1) : folder + target };
  });
}

function readDocument(
  document: XmlElement | undefined,
  context: Context,
  readMargin: (margin: XmlElement) => Block[],
): Flow {
  const body = child(document, 'body');
  if (!body) throw new DocumentError('The Word file is damaged: it has no body.');
  const sections = descendants(body, 'sectPr');
  const [first, ...later] = sections.map((section) => {
    const margin = (names: string[], types: string[]): Block[] =>
      elements(section)
        .filter(({ name, attributes: { type = 'default' } }) => names.includes(name) && types.includes(type))
        .flatMap(readMargin);
    const [headers, footers, usual] = [
      ['headerReference', 'hdr'],
      ['footerReference', 'ftr'],
      ['default', 'odd'],
    ];
    const parts = {
      header: margin(headers, usual),
      footer: margin(footers, usual),
      firstHeader: margin(headers, ['first']),
      firstFooter: margin(footers, ['first']),
    };
    return pageMargins(parts, isOn(child(section, 'titlePg')));
  });
  const size = child(sections[0], 'pgSz')?.attributes;
  const background = child(document, 'background') ?? child(document, 'bgPict');
  return {
    body: readStory(body, context),
    header: first?.header,
    margins: [...(first?.margins ?? []), ...later.flatMap(({ header, margins }) => [header, ...margins])],
    page: {
      width: toPoints(size?.w, TWIP),
      height: toPoints(size?.h, TWIP),
      fill: elements(background).length > 0 ? 'varied' : hexColour(background?.attributes.color),
    },
  };
}
