import { ancestorsOf, childrenOf, referredBy } from '../../page/tree';
import { isProse, textOf } from './text';

const HEADING = 'h1, h2, h3, h4, h5, h6, [role=heading]';
const GROUP = 'fieldset, section, form, [role=group], [role=radiogroup], [role=region]';
const BOUNDARY = 'form, dialog, [role=dialog], body';
const LONGEST_TITLE = 80;
const HEADING_CLASS = /(?:section|group|panel|sub)[-_]*(?:head|title)/i;
const BOLD = 600;

const hasWords = (text: string): boolean => /\p{L}/u.test(text);
const first = (node: Node, selector: string): Element | null =>
  node instanceof Element ? (node.matches(selector) ? node : node.querySelector(selector)) : null;

/** An element's children, read once for all the controls in it. */
interface Outline {
  children: Node[];
  places: Map<Node, number>;
  /** Those with words of their own, and the first of each run that holds controls. */
  landmarks: Node[];
}

/** Reads the text around a page's controls. It goes by the tree, because layout differs with every window. */
export class Surroundings {
  /** How many controls each element holds. */
  private readonly counts = new Map<Node, number>();
  private readonly texts = new Map<Node, string>();
  private readonly outlines = new Map<Node, Outline>();

  constructor(controls: Element[]) {
    for (const element of controls.flatMap((control) => [control, ...ancestorsOf(control)]))
      this.counts.set(element, (this.counts.get(element) ?? 0) + 1);
  }

  labelOf(control: HTMLElement): string {
    const named = referredBy(control, 'aria-labelledby').filter((element) => element !== control);
    const labels = [...((control as HTMLInputElement).labels ?? [])];
    // Of several labels, the ones that point here by mistake lie further off.
    const box = labels.length > 1 && ancestorsOf(control).find((each) => labels.some((label) => each.contains(label)));
    const label = labels.find((each) => !box || box.contains(each));
    const texts = [
      named.map((each) => textOf(each, { stop: control })).join(' '),
      label && textOf(label, { stop: control }),
    ];
    return [...texts, control.ariaLabel, control.title].find((text) => text && hasWords(text)) ?? '';
  }

  /** The text between a control and the one before it, or a label that floats over it. */
  nearbyOf(control: Element): string {
    let node = control;
    for (const parent of ancestorsOf(control)) {
      const { children: siblings, places } = this.outlineOf(parent);
      const place = places.get(node) ?? 0;
      let previous = place - 1;
      while (previous >= 0 && !this.counts.has(siblings[previous]!)) previous--;
      const run = siblings.slice(previous + 1, place).filter((each) => this.textOf(each));
      const isOwnBox = this.counts.get(parent) === 1 && !parent.matches(BOUNDARY);
      const label = (isOwnBox ? siblings : run).findLast((each) => this.isLabel(each));
      const found = label ?? (isOwnBox ? run[0] : run.at(-1));
      if (found) return this.textOf(first(found, `label, ${HEADING}`) ?? found);
      if (previous >= 0 || parent.matches(BOUNDARY)) break;
      node = parent;
    }
    return '';
  }

  captionsOf(control: Element): string[] {
    const captions: string[] = [];
    let [node, rank] = [control, Infinity];
    for (const parent of ancestorsOf(control)) {
      const { children, places, landmarks } = this.outlineOf(parent);
      const place = places.get(node) ?? 0;
      const before = landmarks.filter((each) => places.get(each)! < place);
      // Above a form stands the job advert, whose headings are not the form's.
      const isOutside = node.matches(BOUNDARY);
      const headings = this.headingsIn(
        isOutside
          ? children
              .slice(0, place)
              .filter((each) => each instanceof Element)
              .slice(-1)
          : before,
      );
      const divider = !isOutside && rank === Infinity && this.dividerAbove(node, before);
      if (divider) captions.push(this.textOf(divider));
      for (const heading of headings.toReversed()) {
        if (rankOf(heading) >= rank) continue;
        rank = rankOf(heading);
        captions.push(this.textOf(heading));
      }
      if (isOutside) break;
      if (headings.length === 0 && !divider && !parent.matches(BOUNDARY)) captions.push(this.titleIn(before));
      if (parent.matches(GROUP)) captions.push(this.nameOf(parent));
      node = parent;
    }
    return [...new Set(captions)].filter(Boolean);
  }

  private outlineOf(parent: Element): Outline {
    let outline = this.outlines.get(parent);
    if (!outline) {
      const children = childrenOf(parent);
      const landmarks = children
        .filter((each) => this.counts.has(each) || (each.nodeName !== '#comment' && this.textOf(each)))
        .filter((each, i, all) => !(i > 0 && this.counts.has(each) && this.counts.has(all[i - 1]!)));
      outline = { children, places: new Map(children.map((each, i) => [each, i])), landmarks };
      this.outlines.set(parent, outline);
    }
    return outline;
  }

  private headingsIn(nodes: Node[]): Element[] {
    return nodes.flatMap((each) => {
      const heading = this.counts.has(each) ? null : first(each, HEADING);
      return heading && this.textOf(each) ? heading : [];
    });
  }

  /** A line that is set off between rows that have labels of their own is a heading in all but its markup. */
  private dividerAbove(row: Element, before: Node[]): Node | undefined {
    const line = before.findLast(
      (each) => !this.counts.has(each) && this.textOf(each) && (first(each, HEADING) ?? this.isSetOff(each)),
    );
    if (!line || first(line, HEADING)) return undefined;
    const opening = before.slice(before.indexOf(line)).find((each) => this.counts.has(each)) ?? row;
    return this.textOf(opening) ? line : undefined;
  }

  private isSetOff(node: Node): boolean {
    if (!(node instanceof Element) || node.matches('legend') || first(node, 'label')) return false;
    const text = this.textOf(node);
    if (text.length > LONGEST_TITLE) return false;
    if (HEADING_CLASS.test(node.getAttribute('class') ?? '')) return true;
    return [node, ...node.querySelectorAll('*')].some(
      (each) => Number(getComputedStyle(each).fontWeight) >= BOLD && this.textOf(each) === text,
    );
  }

  /** The few words that open a box, before any of its controls. */
  private titleIn(nodes: Node[]): string {
    const opening = nodes.find((each) => this.counts.has(each) || this.textOf(each));
    const title = opening && !this.counts.has(opening) ? this.textOf(first(opening, 'label') ?? opening) : '';
    return title.length <= LONGEST_TITLE ? title : '';
  }

  private nameOf(group: Element): string {
    const name = referredBy(group, 'aria-labelledby')[0] ?? group.querySelector(':scope > legend');
    return name ? textOf(name) : (group.ariaLabel ?? '');
  }

  private isLabel(node: Node): boolean {
    return node.nodeName === 'LABEL' && !this.counts.has(node) && this.textOf(node) !== '';
  }

  private textOf(node: Node): string {
    let text = this.texts.get(node);
    if (text === undefined) {
      text = node instanceof Element && !isProse(node) ? '' : textOf(node);
      if (!hasWords(text)) text = '';
      this.texts.set(node, text);
    }
    return text;
  }
}

const rankOf = (heading: Element): number => Number(heading.ariaLevel ?? /\d/.exec(heading.localName)?.[0] ?? 2);
