import { KIND, PLACE_KINDS } from './lexicon';
import { hash, mix, mixAll } from './model/hash';
import type { Token } from './tokens';
import { type LineView, styleOf, type View } from './view';

/** Words in one style with no separator between them. A field is most often one whole phrase. */
export interface Phrase {
  tokens: Token[];
  style: number;
  /** What the whole phrase is known as. */
  whole: number;
  /** What any of its words is. */
  kinds: number;
  /** What its last word is. */
  head: number;
  /** Its place in its line, with that line's look. The same field of another entry tends to have the same. */
  slot: number;
}

const JOINERS = new Set(['&', '/', '.', "'", '’', '+'].map(hash));
const LONGEST_NAME = 5;
/** The kinds of the names that can be several words long. */
const NAME_KINDS = KIND.title | KIND.skill | KIND.subject | KIND.degree | PLACE_KINDS;

/** Every token is in one phrase. A separator, and a token that was found by rule, is a phrase of its own. */
export function phrasesOf(line: LineView, { lexicon, bodySize }: View): Phrase[] {
  const phrases: Phrase[] = [];
  const { styles = [] } = line.source;
  let [isOpen, run] = [false, -1];
  for (const token of line.tokens) {
    while ((styles[run + 1]?.column ?? Infinity) <= token.start) run++;
    const style = styleOf(run < 0 ? line.source : styles[run]!, bodySize);
    const isJoiner =
      JOINERS.has(token.word.key) && (token.word.key !== SLASH || line.source.text[token.start - 1] !== ' ');
    const isPart = token.type === 'word' || isJoiner;
    const last = phrases.at(-1);
    if (isOpen && isPart && last?.style === style) last.tokens.push(token);
    else phrases.push({ tokens: [token], style, whole: 0, kinds: 0, head: 0, slot: 0 });
    isOpen = isPart;
  }
  let place = 0;
  for (const phrase of phrases) {
    const words = phrase.tokens.filter(({ type }) => type === 'word').map(({ word }) => word);
    if (words.length === 0) continue;
    phrase.whole = lexicon.kindsOf(words.map(({ key }) => key).reduce(mix));
    phrase.kinds = words.reduce((kinds, word) => kinds | word.kinds, 0);
    phrase.head = words.at(-1)?.kinds ?? 0;
    phrase.slot = mixAll(phrase.style, Math.min(place++, 3), line.dated, line.source.spaced === true && place === 1);
  }
  return phrases;
}

const SLASH = hash('/');

/** For each token, the kinds of the longest known name of several words that it is in, and its place in that name. */
export function knownNames(tokens: Token[], { lexicon }: View): number[] {
  const marks = tokens.map(() => 0);
  for (let first = 0; first < tokens.length; first++) {
    let [key, last, kinds] = [tokens[first]?.word.key ?? 0, first, 0];
    for (let next = first + 1; next < first + LONGEST_NAME && tokens[next]?.type === 'word'; next++) {
      const found = lexicon.kindsOf((key = mix(key, tokens[next]?.word.key ?? 0))) & NAME_KINDS;
      if (found) [last, kinds] = [next, found];
    }
    for (let i = first; kinds && i <= last; i++) marks[i] ||= mixAll(kinds, i === first, i === last);
  }
  return marks;
}
