import { Budget, MOST_BLOCKS } from '../../budget';
import type { Content, Line } from '../../document';
import { toLine } from '../../line';
import { WHITE } from '../../visibility';
import type { Block, Fill, Flow, Page, Paragraph, Row, Shape } from '../blocks';
import { isListItem, type SetLine, withBullet } from './lines';
import { addMargins, endOfOpening } from './margins';
import { readRow, setApart } from './rows';
import { findBackdrops, inReadingOrder, isOffPage, isOutside, isSidebar } from './shapes';
import { Sight, type Surroundings } from './sight';

/** In points: how much more than the usual gap sets a line apart. */
const CLEAR_SPACE = 4;
/** In runs of one style. A line is set again by each table that it lies in. */
const MOST_RESETTING = 1_000_000;
const CHARACTERS_PER_RUN = 100;

export function toContent({ body, header = [], margins = [], page = {} }: Flow): Content {
  const backdrops = findBackdrops([...header, ...body, ...margins.flat()], page);
  const paper = page.fill ?? WHITE;
  const grounds = [paper, ...backdrops.filter((shape) => shape.behindText).map((shape) => shape.fill)];
  const setter = new Typesetter(page, [paper, ...backdrops.map((shape) => shape.fill)]);
  const set = (blocks: Block[]): SetLine[] => setter.story(blocks, { grounds });
  const [top, main] = [set(header), set(body)];
  const others = margins.map(set);
  const at = endOfOpening(main);
  const whole = [...main.slice(0, at), ...setter.sidebar, ...main.slice(at)];
  const lines = markSpacing(addMargins(top.length > 0 ? setApart(whole) : whole, top, others));
  return { lines, links: [...setter.sight.links], hidden: [...setter.sight.hidden.values()] };
}

/** Many styles leave some space after every paragraph, which then sets nothing apart. */
function markSpacing(lines: SetLine[]): Line[] {
  const gaps = lines.filter((line) => !isListItem(line) && Number.isFinite(line.gap)).map((line) => line.gap);
  const usual = gaps.toSorted((a, b) => a - b)[gaps.length >> 2] ?? 0;
  return lines.map(({ gap, ...line }, i) => (i > 0 && gap >= usual + CLEAR_SPACE ? { ...line, spaced: true } : line));
}

const on = (fill: Fill | undefined, around: Surroundings): Surroundings =>
  fill ? { ...around, grounds: [fill] } : around;

/** Turns blocks into lines. */
class Typesetter {
  readonly sight = new Sight();
  /** A sidebar that is anchored to the name or the headline, and would part the two. */
  sidebar: SetLine[] = [];
  readonly #budget = new Budget(MOST_BLOCKS);
  readonly #resetting = new Budget(MOST_RESETTING);
  readonly #page: Page;
  readonly #behindBoxes: Fill[];
  /** The space left since the last line. */
  #gap = 0;
  #lineCount = 0;
  #inList = false;

  constructor(page: Page, behindBoxes: Fill[]) {
    this.#page = page;
    this.#behindBoxes = behindBoxes;
  }

  story(blocks: Block[], around: Surroundings, gap = 0): SetLine[] {
    this.#budget.spend(1 + blocks.length);
    this.#gap = gap;
    return blocks.flatMap((block) => ('cells' in block ? this.#row(block, around) : this.#anchor(block, around)));
  }

  #row({ cells }: Row, around: Surroundings): SetLine[] {
    const above = this.#gap;
    const set = cells.map(({ blocks, fill }) => ({
      lines: this.story(blocks, on(fill, around), above),
      below: this.#gap,
    }));
    // The longest cell sets the height of the row. An empty row is a spacer.
    const longest = set.toSorted((a, b) => b.lines.length - a.lines.length)[0];
    this.#gap = longest?.below ?? above;
    const lines = set.map((cell) => cell.lines);
    for (const { text, styles } of lines.flat())
      this.#resetting.spend((styles?.length ?? 1) + text.length / CHARACTERS_PER_RUN);
    return readRow(lines);
  }

  /** A paragraph with its text boxes, which follow it. A sidebar comes first, so that a heading keeps its section. */
  #anchor(paragraph: Paragraph, around: Surroundings): SetLine[] {
    const isOpening = this.#lineCount < 2;
    const lines = this.#paragraph(paragraph, on(paragraph.fill, around));
    const boxes = inReadingOrder(paragraph.shapes?.filter((shape) => shape.blocks.length > 0) ?? []);
    if (boxes.length === 0) return lines;
    const below = this.#gap;
    const boxed = boxes.flatMap((box) => this.#box(box, around));
    this.#gap = Infinity;
    if (!boxes.every(isSidebar)) return [...lines, ...boxed];
    if (!isOpening || lines.length === 0) return [...boxed, ...setApart(lines)];
    [this.sidebar, this.#gap] = [[...this.sidebar, ...boxed], below];
    return lines;
  }

  #box(box: Shape, around: Surroundings): SetLine[] {
    const hidden = box.hidden ? 'marked as hidden' : isOffPage(box, this.#page) ? 'off the page' : around.hidden;
    const grounds = [...new Set([...around.grounds, ...this.#behindBoxes])];
    return this.story(box.blocks, on(box.fill, { grounds, hidden }), Infinity);
  }

  #paragraph(paragraph: Paragraph, around: Surroundings): SetLine[] {
    const { spans, listItem = false, spaceBefore = 0, spaceAfter = 0, indent = 0 } = paragraph;
    const isOff = isOutside({ start: indent, length: 0, fromPage: false }, this.#page.width);
    const seen = this.sight.see(spans, isOff ? { ...around, hidden: 'off the page' } : around);
    this.#gap = Math.max(this.#gap, spaceBefore);
    // The items of a list stay together, whatever space their style asks for.
    if (listItem && this.#inList && Number.isFinite(this.#gap)) this.#gap = 0;
    const lines = seen.flatMap((runs) => {
      const [line, gap] = [toLine(runs), this.#gap];
      this.#gap = line ? 0 : Infinity;
      return line ? [{ ...line, gap }] : [];
    });
    this.#gap = Math.max(this.#gap, spaceAfter);
    this.#lineCount += lines.length;
    this.#inList = listItem;
    return lines.flatMap((line, i) => withBullet(line, listItem && i === 0));
  }
}
