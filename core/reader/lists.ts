import { sourceOf, type Span } from './tagging';
import type { Token } from './tokens';
import type { View } from './view';

const SEPARATORS = [',', ';', '•', '|'];
const MOST_WORDS = 3;
/** Its neighbour is the only evidence for such an item. */
const CHANCE_BY_NEIGHBOUR = 0.6;

/**
 * Adds the items that open a list of skills. The tagger takes "Sales" at the start of a line for a label, as in
 * "Sales: Cold calling", but in "Sales, Marketing, Negotiation" no label ends before the first skill that it found.
 */
export function withOpeningSkills(spans: Span[], view: View): Span[] {
  return spans.flatMap((span, i) => {
    const first = span.tokens[0]!;
    if (span.tag !== 'skill' || spans[i - 1]?.tokens.at(-1)?.line === first.line) return span;
    const { tokens } = view.lines[first.line]!;
    const opening = itemsOf(tokens.slice(0, tokens.indexOf(first))).map((item) => ({
      ...span,
      tokens: item,
      source: sourceOf(item, view),
      chance: Math.min(span.chance, CHANCE_BY_NEIGHBOUR),
    }));
    return [...opening, span];
  });
}

/** None, unless the tokens are nothing but short items with a separator after each. */
function itemsOf(tokens: Token[]): Token[][] {
  const items: Token[][] = [[]];
  for (const token of tokens) {
    if (SEPARATORS.includes(token.word.letters)) items.push([]);
    else items.at(-1)!.push(token);
  }
  const isItem = (item: Token[]): boolean => item.length <= MOST_WORDS && item.every(({ type }) => type === 'word');
  return items.at(-1)!.length === 0 && items.every(isItem) ? items.filter((item) => item.length > 0) : [];
}
