import { compile } from 'css-select';
import { isTraversal, parse, type Selector, SelectorType } from 'css-what';
import { type AnyNode, type Element, isTag } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import { Budget } from '../../budget';
import { type Declaration, parseInline, parseRules, type Rule } from './css';

/** The value of each property that is set. */
export type Declared = Partial<Record<string, string>>;

/** What applies to an element, to the boxes generated before and after its content, and to it on paper. */
type Targets = Record<'self' | 'before' | 'after' | 'print', Declared>;

interface Entry {
  selector: Selector[];
  target: keyof Targets;
  specificity: number;
  order: number;
  declarations: Declaration[];
  matches?: (element: Element) => boolean;
}

const MOST_STEPS = 10_000_000;
const LONGEST_SELECTORS = 10_000;

/** Works out which declarations win for an element. */
export class Cascade {
  /** By the id, class or tag that an element must have, so that it is tried against few rules. */
  readonly #entries = new Map<string, Entry[]>();
  readonly #budget = new Budget(MOST_STEPS);
  /** Matching can backtrack without end, so each look at a node is counted. */
  readonly #adapter = {
    ...DomUtils,
    isTag: (node: AnyNode): node is Element => {
      this.#budget.spend();
      return isTag(node);
    },
    getAttributeValue: (element: Element, name: string): string | undefined => {
      this.#budget.spend((element.attribs[name]?.length ?? 0) / 10);
      return element.attribs[name];
    },
    getParent: (node: AnyNode): AnyNode | null => {
      this.#budget.spend();
      return node.parent;
    },
  };

  constructor(sheets: string[]) {
    sheets.flatMap(parseRules).forEach((rule, order) => this.#add(rule, order));
  }

  of(element: Element): Targets {
    const { id, class: classes = '', style } = element.attribs;
    const keys = new Set(['*', element.name, `#${id}`, ...classes.split(/\s+/).map((name) => `.${name}`)]);
    const matched = [...keys]
      .flatMap((key) => this.#entries.get(key) ?? [])
      .filter((entry) => this.#matches(entry, element))
      .toSorted((a, b) => a.specificity - b.specificity || a.order - b.order);
    const targets: Targets = { self: {}, before: {}, after: {}, print: {} };
    const inline = { target: 'self' as const, declarations: style ? parseInline(style) : [] };
    for (const important of [false, true]) {
      for (const { target, declarations } of [...matched, inline]) {
        this.#budget.spend(declarations.length);
        for (const each of declarations) if (each.important === important) targets[target][each.property] = each.value;
      }
    }
    return targets;
  }

  #add({ selectors, declarations, printOnly }: Rule, order: number): void {
    for (const whole of attempt(() => parse(selectors.length > LONGEST_SELECTORS ? '' : selectors)) ?? []) {
      this.#budget.spend(20);
      const last = whole.at(-1);
      const pseudo = last?.type === SelectorType.PseudoElement ? last.name : undefined;
      if (pseudo && (printOnly || (pseudo !== 'before' && pseudo !== 'after'))) continue;
      const selector = pseudo ? whole.slice(0, -1) : whole;
      const target = pseudo === 'before' || pseudo === 'after' ? pseudo : printOnly ? 'print' : 'self';
      const key = keyOf(selector);
      const entries = this.#entries.get(key) ?? [];
      entries.push({ selector, target, order, declarations, specificity: specificityOf(selector) });
      this.#entries.set(key, entries);
    }
  }

  #matches(entry: Entry, element: Element): boolean {
    this.#budget.spend();
    const options = { adapter: this.#adapter, relativeSelector: false };
    entry.matches ??= attempt(() => compile<AnyNode, Element>([entry.selector], options)) ?? (() => false);
    return entry.matches(element);
  }
}

/** A browser, too, skips a selector that it does not understand. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** "#id", ".class" or "tag". Other parts of a selector have none. */
function nameOf(part: Selector): string | undefined {
  if (part.type === SelectorType.Tag) return part.name.toLowerCase();
  // css-what marks the short forms with "quirks".
  if (part.type !== SelectorType.Attribute || part.ignoreCase !== 'quirks') return undefined;
  return (part.name === 'id' ? '#' : '.') + part.value;
}

function keyOf(selector: Selector[]): string {
  const subject = selector.slice(selector.findLastIndex(isTraversal) + 1);
  return subject.map(nameOf).findLast(Boolean) ?? '*';
}

function specificityOf(selector: Selector[]): number {
  return selector.reduce((sum, part) => {
    if (part.type === SelectorType.Tag) return sum + 1;
    if (nameOf(part)?.startsWith('#')) return sum + 10_000;
    const isClass =
      part.type === SelectorType.Attribute || (part.type === SelectorType.Pseudo && part.name !== 'where');
    return isClass ? sum + 100 : sum;
  }, 0);
}
