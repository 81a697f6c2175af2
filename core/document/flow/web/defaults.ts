import type { Element } from 'domhandler';
import type { Declared } from './cascade';

const BLOCK = { display: 'block' };
const spaced = (margin: string): Declared => ({ ...BLOCK, 'margin-top': margin, 'margin-bottom': margin });
const heading = (size: string): Declared => ({ ...spaced('1em'), 'font-size': size, 'font-weight': 'bold' });

/** What a browser's own style sheet says. */
const BY_TAGS: Record<string, Declared> = {
  'html body div section article header footer main aside nav address center form fieldset legend': BLOCK,
  'dt dd figcaption details summary hgroup caption table thead tbody tfoot td': BLOCK,
  'p ul ol dl blockquote figure hr': spaced('1em'),
  h1: heading('2em'),
  h2: heading('1.5em'),
  h3: heading('1.17em'),
  h4: heading('1em'),
  h5: heading('0.83em'),
  h6: heading('0.67em'),
  pre: { ...spaced('1em'), 'white-space': 'pre' },
  li: { display: 'list-item' },
  tr: { display: 'table-row' },
  th: { ...BLOCK, 'font-weight': 'bold' },
  'b strong': { 'font-weight': 'bold' },
  'i em cite': { 'font-style': 'italic' },
  'small sub sup': { 'font-size': 'smaller' },
  big: { 'font-size': 'larger' },
  mark: { 'background-color': 'yellow', color: 'black' },
  a: { color: 'blue' },
};
const BY_TAG = new Map(Object.entries(BY_TAGS).flatMap(([tags, style]) => tags.split(' ').map((tag) => [tag, style])));
const FONT_SIZES = ['8pt', '8pt', '10pt', '12pt', '14pt', '18pt', '24pt', '36pt'];

/** How an element looks without a style sheet, with the attributes that old pages style it by. */
export function defaultStyle({ name, attribs }: Element): Declared {
  const style = { ...BY_TAG.get(name) };
  const { hidden, bgcolor, background, color, text, size, face } = attribs;
  if (hidden !== undefined) style.display = 'none';
  if (bgcolor) style['background-color'] = withHash(bgcolor);
  if (background) style['background-image'] = 'url()';
  if (name === 'body' && text) style.color = withHash(text);
  if (name !== 'font') return style;
  const step = /^[+-]/.test(size ?? '') ? 3 + Number(size) : Number(size);
  return { ...style, color: color && withHash(color), 'font-size': FONT_SIZES[step], 'font-family': face };
}

const withHash = (colour: string): string =>
  colour
    .slice(0, 30)
    .toLowerCase()
    .replace(/^(?=[\da-f]{6}$)/, '#');
