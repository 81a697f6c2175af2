import { colord, extend } from 'colord';
import names from 'colord/plugins/names';
import type { Colour } from '../../visibility';
import { toPoints } from '../units';
import type { Declared } from './cascade';
import { LONGEST_VALUE, SCREEN_WIDTH } from './css';

extend([names]);

export interface Paint {
  colour: Colour;
  opacity: number;
}

/** The custom properties of an element, and those of its ancestors. */
export interface Variables {
  own: Declared;
  inherited?: Variables;
}

const MOST_SUBSTITUTIONS = 8;

export function toPaint(value: string): Paint | undefined {
  const parsed = colord(value);
  if (!parsed.isValid()) return undefined;
  const { r, g, b, a } = parsed.toRgb();
  return { colour: [r, g, b], opacity: a };
}

/** In points. `whole` is what a percentage is of. */
export function toLength(value: string | undefined, em: number, rem: number, whole = SCREEN_WIDTH): number | undefined {
  const [, number, unit] = /^([-+]?[\d.]{1,20})(r?em|%|v[wh])$/.exec(value ?? '') ?? [];
  if (!unit) return toPoints(value, 0.75);
  return Number(number) * (unit === 'em' ? em : unit === 'rem' ? rem : (unit === '%' ? whole : SCREEN_WIDTH) / 100);
}

/** "0.5" or "50%". Anything else is the whole. */
export function toFraction(value = ''): number {
  const number = Number.parseFloat(value);
  return Number.isNaN(number) ? 1 : value.endsWith('%') ? number / 100 : number;
}

/** Replaces each `var()`, from the innermost out. */
export function substitute(value: string, variables: Variables | undefined): string {
  let result = value.slice(0, LONGEST_VALUE);
  for (let i = 0; i < MOST_SUBSTITUTIONS && result.includes('var('); i++) {
    result = result
      .replace(
        /var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|(?<!var)\([^()]*\))*))?\)/,
        (_, name: string, otherwise = '') => lookUp(name, variables) ?? otherwise,
      )
      .slice(0, LONGEST_VALUE);
  }
  return result.trim();
}

function lookUp(name: string, variables: Variables | undefined): string | undefined {
  return variables && (variables.own[name] ?? lookUp(name, variables.inherited));
}

/** The text of a `content` property. */
export function generatedText(content: string | undefined): string {
  return [...(content ?? '').replace(/url\(.*/s, '').matchAll(/(["'])(.*?)\1/g)]
    .map(([, , text = '']) =>
      text.replace(/\\([\da-f]{1,5}) ?/gi, (_, code: string) => String.fromCodePoint(Number.parseInt(code, 16))),
    )
    .join('');
}
