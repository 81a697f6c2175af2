import type { HiddenReason } from '../../document';
import { type Colour, LOWEST_LEGIBLE_OPACITY, WHITE } from '../../visibility';
import type { Fill, Look } from '../blocks';
import type { Declared } from './cascade';
import { SCREEN_WIDTH } from './css';
import { type Paint, substitute, toFraction, toLength, toPaint, type Variables } from './values';

const BLACK: Paint = { colour: [0, 0, 0], opacity: 1 };
/** In points. The usual offsets are 999 or 9999 pixels. */
const OUT_OF_SIGHT = 700;
const SIZE_WORDS = new Map<string | undefined, string>(
  Object.entries({
    'xx-small': '7pt',
    'x-small': '7.5pt',
    small: '10pt',
    medium: '12pt',
    large: '13.5pt',
    'x-large': '18pt',
    'xx-large': '24pt',
    smaller: '83%',
    larger: '120%',
  }),
);

/** An element's declarations, worked out against what it inherits. */
export class ComputedStyle {
  readonly size: number;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly font: string | undefined;
  readonly whiteSpace: string | undefined;
  readonly hasMarkers: boolean;
  /** What is behind the text. */
  ground: Fill;
  /** Left out where it cannot be worked out, or where an outline or a shadow shows the text anyway. */
  readonly #ink: Paint | undefined;
  readonly #opacity: number;
  readonly #isInvisible: boolean;
  /** No descendant can undo this. */
  readonly #removed: HiddenReason | undefined;
  readonly #rem: number;
  readonly #variables: Variables;

  constructor(declared: Declared, parent?: ComputedStyle, defaults: Declared = {}, isRoot = false) {
    this.#variables = { own: { ...defaults, ...declared }, inherited: parent && parent.#variables };
    const inherited = parent?.size ?? 12;
    const rem = parent ? parent.#rem : 12;
    const toSize = (size?: string): number | undefined =>
      toLength(SIZE_WORDS.get(size) ?? size, inherited, rem, inherited);
    const size = this.get('font-size');
    // A formula is not worked out, and is taken for a legible size.
    this.size = size ? (toSize(size) ?? Math.max(toSize(defaults['font-size']) ?? inherited, rem)) : inherited;
    this.#rem = isRoot ? this.size : rem;

    const [weight, slant, markers] = [this.get('font-weight'), this.get('font-style'), this.get('list-style-type')];
    this.bold = weight ? weight.startsWith('bold') || Number(weight) >= 600 : !!parent?.bold;
    this.italic = slant ? slant !== 'normal' : !!parent?.italic;
    this.font = this.get('font-family')?.replace(/^["']/, '') ?? parent?.font;
    this.whiteSpace = this.get('white-space') ?? parent?.whiteSpace;
    this.hasMarkers = markers ? !markers.includes('none') : (parent?.hasMarkers ?? true);

    const ink = this.get('text-fill-color') ?? this.get('color');
    const isTraced =
      this.get('background-clip') === 'text' || /\d/.test(this.get('text-shadow') ?? this.get('text-stroke') ?? '');
    this.#ink = isTraced ? undefined : ink ? toPaint(ink) : parent ? parent.#ink : BLACK;
    this.ground = this.#background(parent?.ground ?? WHITE);

    // What fades or slides in starts out of sight.
    const isAnimated = (this.get('animation') ?? this.get('animation-name') ?? 'none') !== 'none';
    const opacity = isAnimated ? 1 : toFraction(this.get('opacity'));
    this.#opacity = opacity * (parent ? parent.#opacity : 1);
    const visibility = this.get('visibility');
    this.#isInvisible = visibility ? visibility !== 'visible' : !!parent && parent.#isInvisible;
    this.#removed = (parent && parent.#removed) ?? this.#whyRemoved(isAnimated);
  }

  get look(): Look {
    const opacity = this.#opacity * (this.#ink?.opacity ?? 1);
    const hidden = this.#isInvisible
      ? 'marked as hidden'
      : opacity < LOWEST_LEGIBLE_OPACITY
        ? 'transparent'
        : undefined;
    const { bold, italic, font, ground: fill } = this;
    const size = Math.round(this.size * 10) / 10;
    const colour =
      this.#ink && fill !== 'varied' ? blend({ colour: this.#ink.colour, opacity }, fill) : this.#ink?.colour;
    return { size, bold, italic, font, fill, colour, hidden: this.#removed ?? hidden };
  }

  get isPositioned(): boolean {
    return /^(?:absolute|fixed)$/.test(this.get('position') ?? '');
  }

  /** The element's own value. One that only defers to the parent counts as none. */
  get(property: string): string | undefined {
    const value = this.#variables.own[property];
    const result = value && substitute(value, this.#variables);
    return result && !/^(?:inherit|unset|currentcolor)$/.test(result) ? result : undefined;
  }

  length(property: string): number | undefined {
    return toLength(this.get(property), this.size, this.#rem);
  }

  #background(behind: Fill): Fill {
    if (/url\(|gradient\(/.test(this.get('background-image') ?? '')) return 'varied';
    const value = this.get('background-color');
    if (!value || /^(?:none|initial|0 0)$/.test(value)) return behind;
    const paint = toPaint(value) ?? toPaint(value.split(' ')[0] ?? '');
    if (paint?.opacity === 0) return behind;
    if (!paint || paint.opacity === 1) return paint?.colour ?? 'varied';
    return behind === 'varied' ? behind : blend(paint, behind);
  }

  #whyRemoved(isAnimated: boolean): HiddenReason | undefined {
    if (this.get('display') === 'none' || this.get('mso-hide') === 'all') return 'marked as hidden';
    if (isAnimated) return undefined;
    const transform = this.get('transform') ?? '';
    const isSliver = ['width', 'height', 'max-width', 'max-height'].some(
      (side) => (this.length(side) ?? Infinity) <= 1,
    );
    const isCropped = isSliver && /hidden|clip/.test(this.get('overflow') ?? this.get('overflow-y') ?? '');
    const isClipped = /^rect\((?:[01](?:px)?[ ,]*){4}\)|^inset\((?:50|100)%\)|^circle\(0\)/.test(
      this.get('clip') ?? this.get('clip-path') ?? '',
    );
    if (isCropped || isClipped || /scale[xy]?\(0(?:\.0\d*)?[,)]/.test(transform)) return 'tiny';

    const isMoved = (this.get('position') ?? 'static') !== 'static';
    const offsets = ['text-indent', 'margin-left', 'margin-top', ...(isMoved ? ['left', 'top', 'right'] : [])];
    // A percentage pulls a column into place, and not off the page.
    const isPushedOut = offsets.some(
      (side) => !this.get(side)?.endsWith('%') && (this.length(side) ?? 0) <= -OUT_OF_SIGHT,
    );
    const isFarRight = isMoved && (this.length('left') ?? 0) > 3 * SCREEN_WIDTH;
    return isPushedOut || isFarRight || /translate[xy]?\(-\d{4}/.test(transform) ? 'off the page' : undefined;
  }
}

function blend({ colour, opacity }: Paint, behind: Colour): Colour {
  const channel = (i: 0 | 1 | 2): number => colour[i] * opacity + behind[i] * (1 - opacity);
  return [channel(0), channel(1), channel(2)];
}
