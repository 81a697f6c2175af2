import type { Block, Extent, Look, Paragraph, Row, Shape, Span } from '../blocks';
import { toPoints } from '../units';
import { child, descendants, elements, type XmlElement } from '../xml';
import type { Styles } from './styles';

const SHAPES = new Set(['frame', 'custom-shape', 'rect', 'ellipse', 'circle', 'polygon', 'path', 'g']);
/** Tracked deletions, comments, notes, list labels, templates of indexes, and descriptions of pictures. */
const LEFT_OUT = /^(?:tracked-changes|annotation|note|number|ruby-text|forms|script|desc|binary-data|.*-source)$/;
const CHARACTERS = new Map(Object.entries({ tab: '\t', 'line-break': '\n' }));
/** Any more spaces than this are one wide gap. */
const MOST_SPACES = 8;

/** Reads the blocks of a body, a header, a footer or a frame. */
export class StoryReader {
  readonly #styles: Styles;

  constructor(styles: Styles) {
    this.#styles = styles;
  }

  blocks(parent: XmlElement | undefined, around: Look = {}): Block[] {
    const children = elements(parent).filter(({ name }) => !LEFT_OUT.test(name) && name !== 'title');
    // Shapes that are anchored to a page stand outside any paragraph.
    const shapes = children.filter(({ name }) => SHAPES.has(name)).flatMap((shape) => this.#shapes(shape, around));
    const blocks = children.filter(({ name }) => !SHAPES.has(name)).flatMap((element) => this.#block(element, around));
    return shapes.length > 0 ? [{ spans: [], shapes }, ...blocks] : blocks;
  }

  #block(element: XmlElement, around: Look): Block[] {
    const { name, attributes } = element;
    if (name === 'p' || name === 'h') return [this.#paragraph(element, around)];
    if (name === 'table') return this.#rows(element, around);
    const look: Look = attributes.display === 'none' ? { ...around, hidden: 'marked as hidden' } : around;
    const blocks = this.blocks(element, look);
    if (name === 'section') return [{ cells: [{ blocks, fill: this.#styles.fill(name, attributes['style-name']) }] }];
    const [first] = blocks;
    if (name === 'list-item' && child(element, 'p') && first && 'spans' in first) first.listItem = true;
    return blocks;
  }

  #rows(table: XmlElement, around: Look): Row[] {
    const fillOf = ({ name, attributes }: XmlElement) => this.#styles.fill(name, attributes['style-name']);
    return descendants(table, 'table-row').map((row) => ({
      cells: elements(row, 'table-cell').map((cell) => ({
        blocks: this.blocks(cell, around),
        fill: fillOf(cell) ?? fillOf(row) ?? fillOf(table),
      })),
    }));
  }

  #paragraph(element: XmlElement, around: Look): Paragraph {
    const style = element.attributes['style-name'];
    const [spans, shapes]: [Span[], Shape[][]] = [[], []];
    const visit = (node: XmlElement | string, look: Omit<Span, 'text'>): void => {
      if (typeof node === 'string') return void spans.push({ ...look, text: node.replace(/[ \t\r\n]+/g, ' ') });
      const { name, attributes, children } = node;
      if (LEFT_OUT.test(name)) return;
      if (SHAPES.has(name)) shapes.push(this.#shapes(node, look));
      else if (name === 's')
        spans.push({ ...look, text: ' '.repeat(Math.min(Math.abs(Number(attributes.c ?? 1)), MOST_SPACES)) });
      else if (CHARACTERS.has(name)) spans.push({ ...look, text: CHARACTERS.get(name) ?? '' });
      else {
        const inner = {
          ...this.#styles.look('text', attributes['style-name'], look),
          link: attributes.href ?? look.link,
        };
        if (attributes['is-hidden'] === 'true') inner.hidden = 'marked as hidden';
        if (attributes.href) spans.push({ ...inner, text: '' });
        for (const each of children) visit(each, inner);
      }
    };
    const look = this.#styles.look('paragraph', style, {});
    for (const node of element.children) visit(node, { ...look, hidden: around.hidden ?? look.hidden });
    const property = this.#styles.properties('paragraph', style);
    return {
      spans,
      shapes: shapes.flat(),
      spaceBefore: toPoints(property('margin-top')),
      spaceAfter: toPoints(property('margin-bottom')),
      indent: toPoints(property('margin-left')),
      fill: this.#styles.fill('paragraph', style, 'graphic') ?? this.#styles.fill('paragraph', style),
    };
  }

  #shapes(shape: XmlElement, around: Look): Shape[] {
    const { name, attributes } = shape;
    if (name === 'g')
      return elements(shape).flatMap((each) => (SHAPES.has(each.name) ? this.#shapes(each, around) : []));
    const property = this.#styles.properties('graphic', attributes['style-name']);
    const box = child(shape, 'text-box');
    const extent = (start: string | undefined, length: string | undefined, axis: string): Extent => ({
      start: toPoints(start) ?? 0,
      length: toPoints(length) ?? 0,
      fromPage: property(`${axis}-rel`) === 'page',
    });
    const fill = this.#styles.fill('graphic', attributes['style-name']);
    return [
      {
        x: extent(attributes.x, attributes.width ?? box?.attributes['min-width'], 'horizontal'),
        y: extent(attributes.y, attributes.height ?? box?.attributes['min-height'], 'vertical'),
        behindText: property('run-through') === 'background',
        // A drawn shape has the default colour unless its style says otherwise.
        fill: child(shape, 'image') || (name !== 'frame' && !property('fill')) ? 'varied' : fill,
        blocks: this.blocks(name === 'frame' ? box : shape, { hidden: around.hidden }),
      },
    ];
  }
}
