import type { Claim, Source } from '../resume/schema';
import { singleSpaced, textBetween } from '../resume/text';
import { firstLabelOf, partOf, type Tag, TAGGED_ROLES, type Tagger, TAGS } from './labels';
import { likeliest } from './model/crf';
import type { Model } from './model/model';
import type { LineRole } from './roles';
import type { Token } from './tokens';
import type { View } from './view';
import { wordFeatures } from './word-features';

/** Words that a tagger took for one value. */
export interface Span {
  tag: Tag;
  tokens: Token[];
  source: Source;
  /** The model's own figure, before calibration. */
  chance: number;
  /** The probability that its line is one of the tagger's own. */
  lineChance: number;
  /** How much of its words' probability a tag has. */
  shareOf(tag: Tag): number;
}

/** A tagger can still say that a line has no value, so it also reads those that are only possibly its own. */
const FAIR_CHANCE = 0.15;
/** A line belongs to one history at most. */
const RIVALS: Partial<Record<Tagger, Tagger>> = { work: 'education', education: 'work' };

export function readSpans(tagger: Tagger, view: View, roles: LineRole[], model: Model): Span[] {
  const chances = roles.map((line) => line.chanceOf(TAGGED_ROLES[tagger]));
  const rival = RIVALS[tagger];
  const isOwn = (line: number, chance = 0): boolean =>
    chance > FAIR_CHANCE && !(rival && chance < (roles[line]?.chanceOf(TAGGED_ROLES[rival]) ?? 0));
  // The name can be taken for a heading, and is nearly always at the top.
  const lines = view.lines.filter(
    ({ number }) => isOwn(number, chances[number]) || (tagger === 'contact' && number < 2),
  );
  const tokens = lines.flatMap((line) => line.tokens);
  const labels = model[tagger].predict(
    wordFeatures(
      view,
      lines,
      roles.map(({ role }) => partOf(role)),
    ),
  );

  const goesOn = (at: number): boolean => at < tokens.length && tokens[at]!.line - tokens[at - 1]!.line <= 1;
  const spans: Span[] = [];
  for (let first = 0, next = 1; first < tokens.length; first = next++) {
    const label = likeliest(labels[first]!);
    if (label === 0) continue;
    const index = (label - 1) >> 1;
    const inside = firstLabelOf(index) + 1;
    let chance = labels[first]![firstLabelOf(index)]!;
    for (; goesOn(next) && likeliest(labels[next]!) === inside; next++)
      chance = Math.min(chance, labels[next]![inside]!);
    if (goesOn(next)) chance = Math.min(chance, 1 - labels[next]![inside]!);
    const own = withBalancedBrackets(tokens.slice(first, next));
    if (own.every(({ type }) => type === 'mark')) continue;
    const lineChance = chances[own[0]!.line] ?? 0;
    const ownLabels = labels.slice(first, next);
    const shareOf = (tag: Tag): number => {
      const at = firstLabelOf((TAGS[tagger] as readonly Tag[]).indexOf(tag));
      return at < 0 ? 0 : ownLabels.reduce((sum, each) => sum + each[at]! + each[at + 1]!, 0) / ownLabels.length;
    };
    spans.push({
      shareOf,
      tag: TAGS[tagger][index]!,
      tokens: own,
      source: sourceOf(own, view),
      chance: chance * lineChance,
      lineChance,
    });
  }
  return spans;
}

/** A value starts after a bracket that has no partner in it, or ends before one. */
function withBalancedBrackets(tokens: Token[]): Token[] {
  const strays: number[] = [];
  for (const [i, { word }] of tokens.entries()) {
    if (word.letters === ')' && tokens[strays.at(-1) ?? i]?.word.letters === '(') strays.pop();
    else if (word.letters === '(' || word.letters === ')') strays.push(i);
  }
  let start = 0;
  while (strays[start] === start) start++;
  return tokens.slice(start, strays[start]);
}

export function sourceOf(tokens: Token[], { lines }: View): Source {
  const [first, last] = [tokens[0]!, tokens.at(-1)!];
  const texts = lines.slice(first.line, last.line + 1).map(({ source }) => source.text);
  return { line: first.line, column: first.start, text: textBetween(texts, first.start, last.end) };
}

export function claimOf({ source, chance }: Pick<Span, 'source' | 'chance'>, normalise = singleSpaced): Claim {
  return { value: normalise(source.text), source, confidence: chance };
}
