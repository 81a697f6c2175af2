import type { Block, Cell, Span } from '../blocks';
import type { StyledBox } from './boxes';
import type { ComputedStyle } from './style';

/** In points: the margin or padding that parts two words, and the one that parts two items. */
const [WORD_GAP, WIDE_GAP] = [1.5, 6];

/** Breaks styled boxes into paragraphs and rows, as a browser would. */
export class FlowWriter {
  readonly #blocks: Block[] = [];
  #spans: Span[] = [];
  #spaceBefore = 0;
  #listItem: boolean;
  #afterSpace = true;

  constructor(listItem = false) {
    this.#listItem = listItem;
  }

  finish(): Block[] {
    this.#endParagraph();
    return this.#blocks;
  }

  write(box: StyledBox, outerLink?: string): this {
    const { tag, style } = box;
    const link = box.link ?? outerLink;
    const display = style.get('display') ?? 'inline';
    if (box.link) this.#spans.push({ ...style.look, text: '', link });
    if (tag === 'br') this.#gap(style, '\n');
    else if (/^(?:inline|none|contents)/.test(display) && !holdsBlocks(box)) this.#inline(box, link);
    else if (style.get('float') === 'right' && !holdsBlocks(box)) this.#inline(box, link);
    else this.#block(box, display, link);
    return this;
  }

  #children({ style, children }: StyledBox, link: string | undefined): void {
    for (const each of children) {
      if (typeof each === 'string') this.#text(each, style, link);
      else this.write(each, link);
    }
  }

  #inline(box: StyledBox, link: string | undefined): void {
    const { tag, style } = box;
    const standsAlone = tag === 'li' || style.get('float') === 'right';
    const gap = (side: string): void => {
      const width = (style.length(`margin-${side}`) ?? 0) + (style.length(`padding-${side}`) ?? 0);
      if (standsAlone || width >= WORD_GAP) this.#gap(style, standsAlone || width >= WIDE_GAP ? '\t' : ' ');
    };
    gap('left');
    this.#children(box, link);
    gap('right');
  }

  #block(box: StyledBox, display: string, link: string | undefined): void {
    const { style } = box;
    const space = (side: string): void => {
      this.#endParagraph();
      const length = (style.length(`margin-${side}`) ?? 0) + (style.length(`padding-${side}`) ?? 0);
      this.#spaceBefore = Math.max(this.#spaceBefore, length);
    };
    space('top');
    // Without markers, a list is only a way to stack things.
    if (display === 'list-item') this.#listItem = style.hasMarkers;
    if (isRow(box, display)) this.#blocks.push({ cells: this.#cells(box, link) });
    else this.#children(box, link);
    space('bottom');
    if (display === 'list-item') this.#listItem = false;
  }

  #cells({ style, children }: StyledBox, link: string | undefined): Cell[] {
    const cells = children.map((each) => {
      const writer = new FlowWriter(this.#listItem);
      writer.#spaceBefore = this.#spaceBefore;
      if (typeof each === 'string') writer.#text(each, style, link);
      else writer.write(each, link);
      const blocks = writer.finish();
      if (blocks.length > 0) this.#listItem = false;
      return { blocks };
    });
    this.#spaceBefore = 0;
    return cells;
  }

  #text(raw: string, style: ComputedStyle, link: string | undefined): void {
    const keepsSpace = /^(?:pre|break-spaces)/.test(style.whiteSpace ?? '');
    let text = keepsSpace ? raw.replace(/\r\n?/g, '\n') : raw.replace(/[ \t\r\n\f]+/g, ' ');
    if (!keepsSpace && this.#afterSpace && text.startsWith(' ')) text = text.slice(1);
    if (!text) return;
    const { look } = style;
    if (!look.hidden) this.#afterSpace = /[ \t\n]$/.test(text);
    this.#spans.push({ ...look, text, link });
  }

  #gap(style: ComputedStyle, text: string): void {
    if (text === ' ' && this.#afterSpace) return;
    this.#spans.push({ ...style.look, text });
    this.#afterSpace = true;
  }

  #endParagraph(): void {
    const spans = this.#spans;
    [this.#spans, this.#afterSpace] = [[], true];
    if (!spans.some(({ text, link }) => link || /[^ \t]/.test(text))) return;
    // A break at the end of a block adds no line.
    if (spans.at(-1)?.text === '\n') spans.pop();
    this.#blocks.push({ spans, listItem: this.#listItem, spaceBefore: this.#spaceBefore });
    [this.#listItem, this.#spaceBefore] = [false, 0];
  }
}

const displayOf = (box: StyledBox | string): string =>
  (typeof box === 'string' ? undefined : box.style.get('display')) ?? 'inline';

function holdsBlocks({ children }: StyledBox): boolean {
  return children.some((each) => !/^(?:inline|none)/.test(displayOf(each)));
}

function isRow({ style, children }: StyledBox, display: string): boolean {
  if (display.endsWith('flex')) return !style.get('flex-direction')?.startsWith('column');
  return display === 'table-row' || children.some((each) => displayOf(each) === 'table-cell');
}
