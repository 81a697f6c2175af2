import type { Fill, Look, ParagraphFormat } from '../blocks';
import { TWIP } from '../units';
import type { Tables } from './tables';

type Values = Partial<Record<string, number>>;

/** The control words that are in force. A group restores them when it ends. */
interface State {
  character: Values;
  paragraph: Values;
  /** How many characters follow a `\u` as its stand-in for older readers. */
  standIns: number;
  link?: string;
}

export const PLAIN: State = { character: {}, paragraph: {}, standIns: 1 };

const CHARACTER = new Set('b i fs f cf cb chcbpat highlight v deleted charscalex'.split(' '));
const PARAGRAPH = new Set('sb sa li ls outlinelevel cbpat shading intbl itap'.split(' '));

export function withControl(state: State, word: string, value = 1): State {
  if (CHARACTER.has(word)) return { ...state, character: { ...state.character, [word]: value } };
  if (PARAGRAPH.has(word)) return { ...state, paragraph: { ...state.paragraph, [word]: value } };
  if (word === 'plain') return { ...state, character: {} };
  if (word === 'pard') return { ...state, paragraph: {} };
  return word === 'uc' ? { ...state, standIns: value } : state;
}

export function lookOf({ character }: State, tables: Tables): Look {
  const { b, i, fs = 24, f, cf = -1, cb, chcbpat, highlight, v, charscalex = 100 } = character;
  return {
    size: fs / 2,
    bold: !!b,
    italic: !!i,
    font: tables.fontName(f),
    colour: tables.colours[cf],
    fill: tables.colours[highlight || chcbpat || cb || -1],
    hidden: v ? 'marked as hidden' : charscalex < 20 ? 'tiny' : undefined,
  };
}

export function formatOf({ paragraph }: State, tables: Tables): ParagraphFormat {
  const { sb = 0, sa = 0, li = 0, ls, outlinelevel = 9, cbpat, shading } = paragraph;
  return {
    listItem: !!ls && outlinelevel >= 9,
    spaceBefore: sb * TWIP,
    spaceAfter: sa * TWIP,
    indent: li * TWIP,
    fill: shade(tables, cbpat, shading),
  };
}

/** A pattern mixes a second colour into the background. */
export function shade(tables: Tables, background: number | undefined, pattern: number | undefined): Fill | undefined {
  return pattern ? 'varied' : tables.colours[background || -1];
}

export function tableDepth({ paragraph: { intbl, itap } }: State): number {
  return itap || (intbl ? 1 : 0);
}
