import { LOWEST_LEGIBLE_OPACITY } from '../../visibility';
import type { Fill, Look } from '../blocks';
import { hexColour, toPoints } from '../units';
import { type Attributes, child, elements, type XmlElement } from '../xml';

const LONGEST_ANCESTRY = 20;

/** Finds a property of one style, in it or in the styles that it inherits from. */
type Lookup = (property: string) => string | undefined;

/** The named styles of a document, with the automatic styles of one of its parts. */
export class Styles {
  readonly #styles = new Map<string, { attributes: Attributes; groups: Map<string, XmlElement> }>();

  readonly #withPicture = new Set<XmlElement>();

  constructor(...lists: (XmlElement | undefined)[]) {
    for (const style of lists.flatMap((list) => elements(list))) {
      const { family = style.name, name = '' } = style.attributes;
      const groups = new Map(elements(style).map((group) => [group.name, group]));
      for (const group of groups.values())
        if (child(group, 'background-image')?.attributes.href) this.#withPicture.add(group);
      this.#styles.set(`${family} ${name}`, { attributes: style.attributes, groups });
    }
  }

  /** One group of a style's properties, such as "text" or "table-cell". */
  properties(family: string, name: string | undefined, group = family): Lookup {
    const chain = this.#ancestry(family, name, group);
    return (property) => chain.find((each) => each.attributes[property] !== undefined)?.attributes[property];
  }

  /** How text looks in a paragraph style or a text style, within the look around it. */
  look(family: 'paragraph' | 'text', name: string | undefined, around: Look): Look {
    return this.#ancestry(family, name, 'text').reduceRight((look, { attributes }) => apply(look, attributes), around);
  }

  /** LibreOffice writes a fill both as a drawing's and as a background colour. Older writers know only the second. */
  fill(family: string, name: string | undefined, group = family): Fill | undefined {
    const property = this.properties(family, name, group);
    const kind = property('fill');
    if (kind === 'none' || property('opacity') === '0%') return undefined;
    if (kind && (kind !== 'solid' || Number.parseFloat(property('opacity') ?? '') < 100)) return 'varied';
    if (kind) return hexColour(property('fill-color')) ?? 'varied';
    const hasPicture = this.#ancestry(family, name, group).some((each) => this.#withPicture.has(each));
    return hasPicture ? 'varied' : hexColour(property('background-color'));
  }

  masterPage(paragraphStyle: string | undefined): string | undefined {
    return this.#styles.get(`paragraph ${paragraphStyle}`)?.attributes['master-page-name'];
  }

  /** From the style itself to the default style of its family, which has no name. */
  #ancestry(family: string, name: string | undefined, group: string): XmlElement[] {
    const names: string[] = [];
    for (let next = name; next && names.length < LONGEST_ANCESTRY;) {
      names.push(next);
      next = this.#styles.get(`${family} ${next}`)?.attributes['parent-style-name'];
    }
    return [...names, ''].flatMap(
      (each) => this.#styles.get(`${family} ${each}`)?.groups.get(`${group}-properties`) ?? [],
    );
  }
}

function apply(around: Look, text: Attributes): Look {
  const look = { ...around };
  const { 'font-size': size, 'font-weight': weight, 'font-style': slant, 'background-color': fill } = text;
  if (size) look.size = size.endsWith('%') ? ((around.size ?? 12) * Number.parseFloat(size)) / 100 : toPoints(size);
  if (weight) look.bold = weight === 'bold' || Number(weight) >= 600;
  if (slant) look.italic = slant !== 'normal';
  if (fill) look.fill = hexColour(fill);
  if (text['font-name']) look.font = text['font-name'];
  if (text.color) look.colour = hexColour(text.color);
  if (text['use-window-font-color'] === 'true') look.colour = undefined;
  if (text.display) look.hidden = text.display === 'none' ? 'marked as hidden' : undefined;
  // LibreOffice gives the automatic colour an opacity of 0%.
  if (look.colour && Number.parseFloat(text.opacity ?? '') / 100 < LOWEST_LEGIBLE_OPACITY)
    look.hidden ??= 'transparent';
  return look;
}
