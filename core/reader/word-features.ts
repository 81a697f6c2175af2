import { squash } from '../resume/text';
import { type Part, PARTS } from './labels';
import { ENTRY_KINDS, KIND, PLACE_KINDS } from './lexicon';
import { bySlot, hash, magnitude, mix, mixAll } from './model/hash';
import { knownNames, type Phrase, phrasesOf } from './phrases';
import type { Token } from './tokens';
import type { LineView, View } from './view';

const FIELD_KINDS = ENTRY_KINDS | KIND.subject | KIND.language;
const KIND_GROUPS = [
  KIND.givenName | KIND.surname,
  PLACE_KINDS,
  KIND.role | KIND.titleWord | KIND.title,
  KIND.organisation | KIND.school | KIND.degree | KIND.subject,
  KIND.skill | KIND.skillWord | KIND.language | KIND.verb,
];
const [LINE_START, LINE_END] = [hash('<start>'), hash('<end>')];

/** One token among those that a tagger reads. */
interface Item {
  token: Token;
  line: LineView;
  phrase: Phrase;
  /** Its phrase's place among all the phrases. */
  index: number;
  name: number;
}

/**
 * The features of each token in `lines`, from which its tag is told. `parts` says for each line of the document
 * which part of the resume it is in.
 */
export function wordFeatures(view: View, lines: LineView[], parts: Part[]): number[][] {
  const phrases: Phrase[] = [];
  const items = lines.flatMap((line): Item[] => {
    const names = knownNames(line.tokens, view);
    let position = 0;
    return phrasesOf(line, view).flatMap((phrase) => {
      const index = phrases.push(phrase) - 1;
      return phrase.tokens.map((token) => ({ token, line, phrase, index, name: names[position++] ?? 0 }));
    });
  });
  const kindsInSlot = slotKinds(phrases);
  const mailbox = mailboxOf(view);
  const lastSeen = new Map<number, number>();
  /** The kinds of the nearest phrase with words, up to three phrases away. */
  const kindsBeside = (index: number, step: number): number => {
    for (let at = index + step; Math.abs(at - index) <= 3; at += step) if (phrases[at]?.slot) return phrases[at]!.kinds;
    return -1;
  };
  /** The word that is `offset` tokens from an item, or the edge of the item's line. */
  const wordAt = (i: number, offset: number): number => {
    const other = items[i + offset];
    if (other && other.line === items[i]?.line) return other.token.word.identity || other.token.word.shape;
    return offset < 0 ? LINE_START : LINE_END;
  };
  const kindsAt = (i: number): number => items[i]?.token.word.kinds ?? 0;
  let [kindsSoFar, phraseKindsSoFar, depth, hasComma] = [0, 0, 0, false];

  return items.map(({ token, line, phrase, index, name }, i) => {
    const { word } = token;
    const previous = items[i - 1];
    const next = items[i + 1];
    const opensLine = previous?.line !== line;
    const closesLine = next?.line !== line;
    const opensPhrase = previous?.phrase !== phrase;
    const closesPhrase = next?.phrase !== phrase;
    const above = view.lines[line.number - 1];
    const below = view.lines[line.number + 1];
    const before = wordAt(i, -1);
    const self = wordAt(i, 0);
    const after = wordAt(i, 1);
    if (opensLine) [kindsSoFar, depth, hasComma] = [0, 0, line.source.text.includes(',')];
    if (opensPhrase) phraseKindsSoFar = 0;
    let kindsAhead = 0;
    let firstAhead = 0;
    for (let step = 1; step <= 4 && items[i + step]?.phrase === phrase; step++) {
      kindsAhead |= kindsAt(i + step);
      if (!firstAhead && kindsAt(i + step) & ENTRY_KINDS) firstAhead = step;
    }
    const edges = mixAll(opensPhrase, closesPhrase);
    const opener = phrases[index - 1]?.tokens[0]?.line === line.number ? markOf(phrases[index - 1]) : LINE_START;
    const closer = phrases[index + 1]?.tokens[0]?.line === line.number ? markOf(phrases[index + 1]) : LINE_END;
    const length = magnitude(phrase.tokens.length);
    const lineLength = magnitude(line.tokens.length);
    const follows = opensLine
      ? mixAll(previous?.line === above, above?.full ?? false, line.source.spaced === true)
      : -1;
    const isRepeat = token.type === 'word' && line.number - (lastSeen.get(word.key) ?? -9) <= 1;
    const part = PARTS.indexOf(parts[line.number] ?? 'other');

    const features = [
      0,
      word.identity,
      word.shape,
      word.ending,
      word.kinds,
      name,
      before,
      after,
      wordAt(i, -2),
      wordAt(i, 2),
      mixAll(before, self),
      mixAll(self, after),
      mixAll(before, after, word.capitalised),
      mixAll(word.shape, edges),
      mixAll(word.shape, previous?.token.word.shape ?? 0, opensLine),
      mixAll(word.shape, next?.token.word.shape ?? 0, closesLine),
      mixAll(word.kinds & FIELD_KINDS, kindsAt(i - 1) & FIELD_KINDS, opensPhrase),
      mixAll(word.kinds & FIELD_KINDS, kindsAt(i + 1) & FIELD_KINDS, closesPhrase),
      mixAll(word.kinds & PLACE_KINDS, kindsAt(i + 1) & PLACE_KINDS, kindsAt(i + 2) & PLACE_KINDS, after === COMMA),
      mixAll(name, previous?.name ?? 0),
      mixAll(name, next?.name ?? 0),
      mixAll(phraseKindsSoFar & ENTRY_KINDS, kindsAhead & ENTRY_KINDS, word.kinds & ENTRY_KINDS),
      mixAll(
        firstAhead - 1,
        firstAhead && kindsAt(i + firstAhead) & ENTRY_KINDS,
        word.kinds & (PLACE_KINDS | KIND.subject | KIND.titleWord),
      ),
      mixAll(kindsSoFar & FIELD_KINDS, opensPhrase),
      mixAll(previous?.token.end === token.start, token.end === next?.token.start, self),
      mixAll(depth > 0, opensPhrase, length),
      mixAll(isRepeat, word.kinds & FIELD_KINDS),
      mixAll(phrase.whole, opensPhrase),
      mixAll(phrase.kinds & ENTRY_KINDS, phrase.head & ENTRY_KINDS, opensPhrase),
      mixAll(phrase.kinds & (PLACE_KINDS | KIND.givenName | KIND.surname), length, opensPhrase),
      mixAll(opener, closer, opensPhrase),
      mixAll(opener, length),
      mixAll(closer, length, opensPhrase),
      mixAll(phrase.style, opensPhrase, previous?.phrase.style === phrase.style),
      mixAll(phrase.kinds & ENTRY_KINDS, kindsBeside(index, -1) & ENTRY_KINDS, kindsBeside(index, 1) & ENTRY_KINDS),
      mixAll(opener, kindsBeside(index, -1) & (ENTRY_KINDS | PLACE_KINDS), opensPhrase),
      mixAll(closer, kindsBeside(index, 1) & (ENTRY_KINDS | PLACE_KINDS), opensPhrase),
      mixAll(kindsInSlot(phrase), phrase.kinds & ENTRY_KINDS),
      mixAll(
        phrase.kinds & ENTRY_KINDS,
        line.kinds & ENTRY_KINDS,
        (above?.kinds ?? 0) & ENTRY_KINDS,
        (below?.kinds ?? 0) & ENTRY_KINDS,
      ),
      mixAll(line.dated, above?.dated ?? 0, below?.dated ?? 0, line.bullet, token.period !== undefined),
      mixAll(lineLength, length, line.bullet),
      mixAll(follows, word.capitalised, line.bullet, above?.bullet ?? false),
      mixAll(follows, previous?.token.word.identity ?? 0, line.look === above?.look),
      mixAll(line.look, lineLength, line.look === below?.look, magnitude(below?.tokens.length ?? 0)),
      mixAll(line.tokens.at(-1)?.word.key === FULL_STOP, lineLength),
      mixAll(magnitude(line.number), length, line.source.size === view.largestSize && view.largestSize > view.bodySize),
      mixAll(word.capitalised && word.letters.length > 2 && mailbox.includes(word.letters), opensPhrase),
      mixAll(line.tokens[1]?.word.key === COLON ? (line.tokens[0]?.word.key ?? 0) : 0, opensPhrase),
      mixAll(word.kinds & KIND.skill, kindsAt(i - 1) & KIND.skill, name === 0, length, opensPhrase),
      mixAll(opener, closer, hasComma, lineLength),
      mixAll(part, opensPhrase),
      mixAll(part, phrase.kinds & FIELD_KINDS),
      phrase.tokens[0]?.word.identity ?? 0,
      phrase.tokens.at(-1)?.word.identity ?? 0,
      // A list's first item has the separator that the next one has, and a label has another.
      mixAll(opener, closer, closer === markOf(phrases[index + 3])),
    ];
    for (const group of KIND_GROUPS) features.push(mixAll(word.kinds & group, edges));

    lastSeen.set(word.key, line.number);
    kindsSoFar |= word.kinds;
    phraseKindsSoFar |= word.kinds;
    depth += Number(word.letters === '(') - Number(word.letters === ')');
    return bySlot(features);
  });
}

const [COMMA, FULL_STOP, COLON] = [hash(','), hash('.'), hash(':')];

/** A separator or a token found by rule is known by what it is. A neighbour of plain words only changed style. */
const markOf = (phrase?: Phrase): number => (phrase?.slot ? 1 : (phrase?.tokens[0]?.word.key ?? 0));

/** What most of the other phrases in a phrase's slot are. An unknown title is told by the titles of the other jobs. */
function slotKinds(phrases: Phrase[]): (phrase: Phrase) => number {
  const kinds = [KIND.role, KIND.organisation | KIND.school, KIND.degree, PLACE_KINDS];
  const counts = new Map<number, number[]>();
  const tallyOf = (phrase: Phrase): number[] => [...kinds.map((kind) => Number((phrase.kinds & kind) !== 0)), 1];
  for (const phrase of phrases) {
    const sums = counts.get(phrase.slot);
    if (phrase.slot)
      counts.set(
        phrase.slot,
        tallyOf(phrase).map((one, i) => one + (sums?.[i] ?? 0)),
      );
  }
  const known = new Map(
    phrases.map((phrase) => {
      const others = tallyOf(phrase).map((one, i) => (counts.get(phrase.slot)?.[i] ?? one) - one);
      const all = others.at(-1) ?? 0;
      return [phrase, all === 0 ? -1 : others.map((count) => Math.sign(count) + Number(count > 0.6 * all)).reduce(mix)];
    }),
  );
  return (phrase) => known.get(phrase) ?? -1;
}

/** The letters before the first "@", which often spell the name. */
function mailboxOf({ lines }: View): string {
  const line = lines.find(({ tokens }) => tokens.some(({ type }) => type === 'email'));
  const email = line?.tokens.find(({ type }) => type === 'email');
  return squash(line?.source.text.slice(email?.start, email?.end).split('@')[0] ?? '');
}
