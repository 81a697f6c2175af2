import type { Block, Look, Paragraph, Row, Shape, Span } from '../blocks';
import { Fields, hyperlinkTarget } from '../fields';
import { type Attributes, child, descendants, elements, textOf, type XmlElement } from '../xml';
import { readShapes, shapeLinks } from './drawings';
import { shading, type Styles, valueOf } from './styles';

export interface Context {
  styles: Styles;
  /** Where a relationship of the part leads. */
  target(id: string | undefined): string | undefined;
  /** The content of another file that is set into the document. */
  embedded(id: string | undefined): Block[];
}

const CHARACTERS = new Map(Object.entries({ tab: '\t', ptab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' }));
/** Tracked deletions, notes, pronunciation guides and formatting. */
const LEFT_OUT = new Set(['del', 'moveFrom', 'footnote', 'endnote', 'rt', 'pPr', 'rPr', 'sdtPr', 'sectPr']);
const CONTENT = new Set(['p', 'tbl', 'altChunk', 'r', 'hyperlink', 'hlink', 'fldSimple']);

/** The blocks of a body, a header, a footer or a text box. */
export function readStory(story: XmlElement | undefined, context: Context): Block[] {
  return story ? new StoryReader(context).blocks(story) : [];
}

/** The content within wrappers of any kind: content controls, insertions, smart tags and sections. */
function contentOf(parent: XmlElement): XmlElement[] {
  return choicesIn(parent).flatMap((element) => {
    if (CONTENT.has(element.name)) return element;
    const isRemark = element.name === 'annotation' && element.attributes.type !== 'Word.Insertion';
    return LEFT_OUT.has(element.name) || isRemark ? [] : contentOf(element);
  });
}

/** A drawing is stored twice, for newer and for older readers. */
function choicesIn(parent: XmlElement): XmlElement[] {
  return elements(parent).flatMap((each) => (each.name === 'AlternateContent' ? elements(elements(each)[0]) : each));
}

/** Word accepts a break or a tab inside `w:t`, and templates put them there. */
function textWithin(node: XmlElement | string): string {
  return typeof node === 'string' ? node.replaceAll('\n', ' ') : (CHARACTERS.get(node.name) ?? '');
}

class StoryReader {
  readonly #context: Context;
  readonly #fields = new Fields();

  constructor(context: Context) {
    this.#context = context;
  }

  blocks(parent: XmlElement): Block[] {
    return contentOf(parent).flatMap((element): Block[] => {
      if (element.name === 'altChunk') return this.#context.embedded(element.attributes.id);
      if (element.name === 'tbl') return this.#rows(element);
      return element.name === 'p' ? [this.#paragraph(element)] : [];
    });
  }

  #rows(table: XmlElement): Row[] {
    const properties = child(table, 'tblPr');
    const style = this.#context.styles.named(valueOf(child(properties, 'tblStyle')));
    const tableFill = shading(child(properties, 'shd')) ?? style.fill;
    return descendants(table, 'tr')
      .filter((row) => !child(child(row, 'trPr'), 'del'))
      .map((row) => ({
        cells: descendants(row, 'tc').map((cell) => ({
          blocks: this.blocks(cell),
          fill: shading(child(child(cell, 'tcPr'), 'shd')) ?? tableFill,
        })),
      }));
  }

  #paragraph(element: XmlElement): Paragraph {
    const { styles } = this.#context;
    const { format, inherited } = styles.ofParagraph(element);
    const [spans, shapes]: [Span[], Shape[]] = [[], []];
    const visit = (parent: XmlElement, link?: string): void => {
      for (const inline of contentOf(parent)) {
        if (inline.name === 'r') this.#run(inline, { ...styles.ofRun(inline, inherited), link }, spans, shapes);
        else visit(inline, this.#link(inline.attributes) ?? link);
      }
    };
    visit(element);
    return { ...format, spans, shapes };
  }

  #run(run: XmlElement, look: Look & { link?: string }, spans: Span[], shapes: Shape[]): void {
    const fields = this.#fields;
    const add = (text: string, link = look.link ?? fields.link): void => {
      if (!fields.inCode) spans.push({ ...look, text, link });
    };
    for (const element of choicesIn(run)) {
      const { name, attributes } = element;
      if (name === 't') add(element.children.map(textWithin).join(''));
      else if (name === 'sym') add(String.fromCharCode(0xf0_00 | Number.parseInt(attributes.char ?? '', 16)));
      else if (name === 'instrText') fields.addCode(textOf(element));
      else if (attributes.fldCharType === 'begin') fields.begin();
      else if (attributes.fldCharType === 'separate') fields.separate();
      else if (attributes.fldCharType === 'end') fields.end();
      else if (name === 'ruby') add(descendants(child(element, 'rubyBase'), 't').map(textOf).join(''));
      else if (name === 'drawing' || name === 'pict') {
        add('');
        for (const each of shapeLinks(element)) add('', this.#link(each));
        for (const shape of readShapes(element, (box) => readStory(box, this.#context))) {
          shapes.push(look.hidden === 'marked as hidden' ? { ...shape, hidden: true } : shape);
        }
      } else if (CHARACTERS.has(name)) add(CHARACTERS.get(name) ?? '');
    }
  }

  #link({ id, dest, href, instr = '' }: Attributes): string | undefined {
    return this.#context.target(id) ?? dest ?? href ?? hyperlinkTarget(instr);
  }
}
