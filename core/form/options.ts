import { squash } from '../resume/text';
import type { Choice } from './field';

/** What a ticked box shows. */
export const TICKED = 'Yes';

const DIALLING_CODE = /\+ ?\d{1,4}/g;
const PROMPT =
  /^\W*$|^\W*(please|select|choose|pick|none|no selection|make a|bitte|ausw[aä]hlen|keine auswahl|choisi\w+|s[eé]lection\w*|veuillez|selecci\w+|elige|elija)\b|^\W*(month|year|day|mm|yyyy|monat|jahr|mois|année|mes|año|country( code)?|state|degree)\W*$/i;

/** Whether an option only asks for a choice. */
export const isPrompt = (option: string): boolean =>
  !/[^\p{ASCII}\p{P}\p{sc=Latin}]/u.test(option) && PROMPT.test(option);

/** C, C++ and C# are three skills. */
const keyOf = (text: string): string =>
  squash(text.replace(/(?<=\p{L})\+\+/gu, 'plusplus').replace(/(?<=\p{L})#/gu, 'sharp'));

/** The one option that is clearly meant. Where several could be, the order of the list never decides. */
export function chooseOption(options: string[], choice: Choice): string | undefined {
  const names = choice.names.map(keyOf).filter(Boolean);
  const parsed = [...new Set(options)].map((text) => ({ text, whole: keyOf(text), parts: partsOf(text) }));
  for (const name of names) {
    const exact = parsed.find(({ whole }) => whole === name);
    if (exact) return exact.text;
    const near = parsed.filter(({ parts: [head, ...rest] }) => head === name && qualifies(rest, choice));
    if (near.length > 0) return near.length === 1 ? near[0]?.text : undefined;
  }
  return undefined;
}

/** "Portland, OR (USA)" has three. A dialling code is none. */
function partsOf(option: string): string[] {
  return option
    .replace(DIALLING_CODE, ',')
    .split(/[,()/|:\n]| [-–—] /)
    .map(keyOf)
    .filter(Boolean);
}

/** "Illinois (IL)" is Illinois, but "University of Michigan - Flint" is another school. */
function qualifies(additions: string[], { names, within, remarks = [] }: Choice): boolean {
  if (within?.length === 0) return true;
  const places = (within ?? []).map((place) => place.map(squash));
  const known = [...[...names, ...remarks].map(keyOf), ...places.flat()];
  return additions.some((part) => places[0]?.includes(part)) || additions.every((part) => known.includes(part));
}
