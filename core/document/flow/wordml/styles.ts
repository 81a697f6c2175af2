import { Budget } from '../../budget';
import { LOWEST_LEGIBLE_OPACITY } from '../../visibility';
import type { Fill, Look, ParagraphFormat } from '../blocks';
import { hexColour, toPoints, TWIP } from '../units';
import { type Attributes, child, descendants, elements, type XmlElement } from '../xml';

/** The children of a `w:rPr` or a `w:pPr`, by name. */
type Properties = Partial<Record<string, XmlElement>>;

export interface Formatting {
  run: Properties;
  paragraph: Properties;
  /** A table style's shading. */
  fill?: Fill;
}

const NONE: Formatting = { run: {}, paragraph: {} };
const LONGEST_ANCESTRY = 20;
/** In characters of JSON. What a style holds is looked through again for each run that has the style. */
const LARGEST_PROPERTY = 10_000;
const USED = new Set(
  'b i sz color shd highlight vanish rFonts w textFill textOutline numPr listPr outlineLvl spacing ind'.split(' '),
);
const HIGHLIGHTS: Attributes = { white: 'FFFFFF', black: '000000', yellow: 'FFFF00', red: 'FF0000', blue: '0000FF' };

export const valueOf = (element: XmlElement | undefined): string | undefined => element?.attributes.val;

export const isOn = (element: XmlElement | undefined): boolean =>
  !!element && !/^(?:0|false|off)$/.test(valueOf(element) ?? '');

/** The styles of a document, with what each inherits. */
export class Styles {
  readonly #definitions: Map<string | undefined, XmlElement>;
  readonly #resolved = new Map<string | undefined, Formatting>();
  readonly #defaults: Formatting;
  readonly #normal: string | undefined;

  constructor(styles: XmlElement | undefined) {
    const all = elements(styles, 'style');
    const defaults = child(styles, 'docDefaults');
    this.#definitions = new Map(all.map((style) => [style.attributes.styleId ?? '', style]));
    this.#defaults = withOwn(withOwn(NONE, child(defaults, 'rPrDefault')), child(defaults, 'pPrDefault'));
    this.#normal = all.find(
      ({ attributes }) => attributes.type === 'paragraph' && /^(?:1|true|on)$/.test(attributes.default ?? ''),
    )?.attributes.styleId;
  }

  named(id: string | undefined, depth = 0): Formatting {
    const definition = this.#definitions.get(id);
    if (!definition || depth > LONGEST_ANCESTRY) return NONE;
    const known = this.#resolved.get(id);
    if (known) return known;
    const parent = this.named(valueOf(child(definition, 'basedOn')), depth + 1);
    // Which cells a table style shades depends on their position, so any of them may be.
    const isShaded = descendants(definition, 'shd').some((each) => shading(each));
    const formatting = { ...withOwn(parent, definition), fill: isShaded ? ('varied' as const) : parent.fill };
    this.#resolved.set(id, formatting);
    return formatting;
  }

  /** The paragraph's format, and the properties that its runs start from. */
  ofParagraph(element: XmlElement): { format: ParagraphFormat; inherited: Properties } {
    const own = child(element, 'pPr');
    const style = this.named(valueOf(child(own, 'pStyle')) ?? this.#normal);
    const properties = merge(merge(this.#defaults.paragraph, Object.values(style.paragraph)), elements(own));
    return { format: paragraphFormat(properties), inherited: { ...this.#defaults.run, ...style.run } };
  }

  ofRun(element: XmlElement, inherited: Properties): Look {
    const own = child(element, 'rPr');
    const style = this.named(valueOf(child(own, 'rStyle')));
    return runLook(merge({ ...inherited, ...style.run }, elements(own)));
  }
}

function withOwn(base: Formatting, owner: XmlElement | undefined): Formatting {
  const own = (name: string): XmlElement[] => elements(child(owner, name)).filter((each) => USED.has(each.name));
  const [run, paragraph] = [own('rPr'), own('pPr')];
  for (const property of [...run, ...paragraph]) new Budget(LARGEST_PROPERTY).spend(JSON.stringify(property).length);
  return { run: merge(base.run, run), paragraph: merge(base.paragraph, paragraph) };
}

function merge(base: Properties, additions: (XmlElement | undefined)[]): Properties {
  const merged = { ...base };
  for (const addition of additions) {
    if (!addition || !USED.has(addition.name)) continue;
    // The space before and the space after are inherited one by one.
    const { before, after } = { ...merged.spacing?.attributes, ...addition.attributes };
    merged[addition.name] = addition.name === 'spacing' ? { ...addition, attributes: { before, after } } : addition;
  }
  return merged;
}

function paragraphFormat({ numPr, listPr, outlineLvl, spacing, ind, shd }: Properties): ParagraphFormat {
  const list = valueOf(child(numPr, 'numId') ?? child(listPr, 'ilfo')) ?? '0';
  // Headings are often in a list that only numbers them, or shows nothing at all.
  const isHeading = Number(valueOf(outlineLvl)) < 9;
  return {
    listItem: list !== '0' && !isHeading,
    spaceBefore: toPoints(spacing?.attributes.before, TWIP),
    spaceAfter: toPoints(spacing?.attributes.after, TWIP),
    indent: toPoints(ind?.attributes.left ?? ind?.attributes.start, TWIP),
    fill: shading(shd),
  };
}

function runLook({ b, i, sz, color, shd, highlight, vanish, rFonts, w, textFill, textOutline }: Properties): Look {
  const size = toPoints(valueOf(sz), 1 / 2) ?? 10;
  const isSqueezed = Number.parseInt(valueOf(w) ?? '') < 20;
  const isOutlined = !!child(textOutline, 'solidFill');
  const marker = valueOf(highlight) ?? 'none';
  return {
    size,
    bold: isOn(b),
    italic: isOn(i),
    font: rFonts?.attributes.ascii,
    colour: isOutlined ? undefined : hexColour(valueOf(color)),
    fill: marker === 'none' ? shading(shd) : (hexColour(HIGHLIGHTS[marker]) ?? 'varied'),
    hidden: isOn(vanish)
      ? 'marked as hidden'
      : isSqueezed
        ? 'tiny'
        : isClear(textFill) && !isOutlined
          ? 'transparent'
          : undefined,
  };
}

function isClear(textFill: XmlElement | undefined): boolean {
  // For text, "alpha" is the transparency, in thousandths of a per cent.
  const transparency = Number(valueOf(child(elements(child(textFill, 'solidFill'))[0], 'alpha'))) / 100_000;
  return !!child(textFill, 'noFill') || 1 - transparency < LOWEST_LEGIBLE_OPACITY;
}

export function shading(shd: XmlElement | undefined): Fill | undefined {
  const { val = 'clear', fill, color } = shd?.attributes ?? {};
  if (val === 'nil') return undefined;
  if (val === 'clear') return hexColour(fill);
  return (val === 'solid' && hexColour(color)) || 'varied';
}
