import { type Content, DocumentError, passwordProtected } from '../document';
import { type Flow, pageMargins } from './blocks';
import { toContent } from './layout/content';
import { StoryReader } from './opendocument/story';
import { Styles } from './opendocument/styles';
import { toPoints } from './units';
import { child, descendants, elements, parseXml, type XmlElement, xmlParts } from './xml';
import { unzip } from './zip';

const PARTS = /^(?:content|styles|META-INF\/manifest)\.xml$/;

/** An OpenDocument text, zipped or written out as one XML file. */
export function readOdt(bytes: Uint8Array): Content {
  if (String.fromCharCode(...bytes.subarray(0, 2)) !== 'PK') {
    const document = parseXml(bytes);
    return toContent(readParts(document, document));
  }
  const xml = xmlParts(unzip(bytes, PARTS));

  if (descendants(xml('META-INF/manifest.xml'), 'encryption-data').length > 0) throw passwordProtected();
  return toContent(readParts(xml('content.xml'), xml('styles.xml')));
}

function readParts(content: XmlElement | undefined, shared: XmlElement | undefined): Flow {
  const text = child(child(content, 'body'), 'text');
  if (!text) throw new DocumentError('The OpenDocument file is damaged, or is not a text document.');
  const stylesOf = (part: XmlElement | undefined): Styles =>
    new Styles(child(shared, 'styles'), child(part, 'automatic-styles'));
  const [bodyStyles, pageStyles] = [stylesOf(content), stylesOf(shared)];

  const masters = elements(child(shared, 'master-styles'), 'master-page');
  const master = (name: string | undefined) => masters.find(({ attributes }) => attributes.name === name);
  const opening = descendants(text, 'p', 'h', 'tracked-changes').find(({ name }) => name !== 'tracked-changes');
  const first = master(bodyStyles.masterPage(opening?.attributes['style-name'])) ?? master('Standard') ?? masters[0];
  const next = master(first?.attributes['next-style-name']);

  const margin = (page: XmlElement | undefined, name: string) => {
    const element = child(page, name);
    return element?.attributes.display === 'false' ? [] : new StoryReader(pageStyles).blocks(element);
  };
  const onFirstPage = (name: string) => margin(first, child(first, `${name}-first`) ? `${name}-first` : name);
  const parts = {
    firstHeader: onFirstPage('header'),
    firstFooter: onFirstPage('footer'),
    header: margin(next ?? first, 'header'),
    footer: margin(next ?? first, 'footer'),
  };
  const layout = first?.attributes['page-layout-name'];
  const size = pageStyles.properties('page-layout', layout);
  return {
    body: new StoryReader(bodyStyles).blocks(text),
    ...pageMargins(parts, true),
    page: {
      width: toPoints(size('page-width')),
      height: toPoints(size('page-height')),
      fill: pageStyles.fill('page-layout', layout) ?? pageStyles.fill('drawing-page', first?.attributes['style-name']),
    },
  };
}
