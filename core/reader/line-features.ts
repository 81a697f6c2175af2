import { ENTRY_KINDS, KIND, PLACE_KINDS } from './lexicon';
import { bySlot, hash, magnitude, mix, mixAll } from './model/hash';
import type { Token } from './tokens';
import type { LineView, View } from './view';

const LISTED_KINDS = [
  KIND.role,
  KIND.organisation,
  KIND.school,
  KIND.degree,
  KIND.subject,
  KIND.language,
  KIND.givenName,
  PLACE_KINDS,
];
/** A line's later words add little to what its first ones say. */
const MOST_WORDS = 10;

/** The first features say whether a line is a heading, and which one it is under. Real resumes have these signs too, so training never hides them. */
export const STEADY_FEATURES = 6;

/** What a line is like, in the few respects that also matter to its neighbours. */
interface Profile {
  length: number;
  form: number;
  content: number;
  first: number;
  last: number;
}

/** The features of each line, from which its role is told. */
export function lineFeatures(view: View): number[][] {
  const { lines } = view;
  const profiles = lines.map(profileOf);
  const isLikeHeadings = headingLikeness(lines);
  const none: Profile = { length: -1, form: 0, content: 0, first: 0, last: 0 };
  let opened = { heading: 0, at: 0, isLatest: true };
  let firstEntry: Profile | undefined;

  return lines.map((line, i) => {
    const { source, tokens, look, dated, bullet, kinds } = line;
    const [own = none, before = none, after = none] = [profiles[i], profiles[i - 1], profiles[i + 1]];
    const [above, below] = [lines[i - 1], lines[i + 1]];
    const heading = hash(line.heading ?? '');
    const headingLike = isLikeHeadings(line);
    const section = mix(opened.heading, opened.isLatest);
    const spaced = source.spaced === true;
    const words = tokens.filter(({ type }) => type === 'word');
    const capitals = thirds(words.filter(({ word }) => word.capitalised).length, words.length);
    const commas = magnitude(source.text.split(/[,;|•·\t]/).length - 1);
    // A section's entries tend to open as its first one did.
    const likeFirstEntry = firstEntry ? mixAll(firstEntry.form === own.form, firstEntry.content === own.content) : 0;

    const features = [
      0,
      heading,
      mixAll(heading, headingLike),
      mixAll(heading, opened.heading),
      mixAll(headingLike, own.length, spaced, Boolean(line.heading)),
      section,
      mixAll(section, magnitude(i - opened.at)),
      mixAll(section, own.content),
      mixAll(section, own.form),
      mixAll(section, headingLike, own.length),
      mixAll(section, likeFirstEntry),
      mixAll(likeFirstEntry, spaced, dated),
      magnitude(i),
      own.length,
      own.form,
      own.content,
      own.first,
      own.last,
      mixAll(own.length, capitals, bullet),
      mixAll(own.length, commas),
      mixAll(own.length, own.last),
      mixAll(look, spaced),
      mixAll(spaced, below?.source.spaced === true, above?.bullet ?? false),
      mixAll(source.size === view.largestSize && view.largestSize > view.bodySize, i < 4),
      mixAll(shareOfKind(words, KIND.skill), own.length),
      mixAll(shareOfKind(words, KIND.skillWord), capitals),
      mixAll(shareOfKind(words, KIND.titleWord), kinds & KIND.role),
      mixAll((words[0]?.word.kinds ?? 0) & KIND.verb, words[0]?.word.capitalised ?? false, own.length),
      words[0]?.word.ending ?? 0,
      mixAll(above?.full ?? false, words[0]?.word.capitalised ?? false, bullet, indentFrom(above, line)),
      mixAll(above?.full ?? false, before.length, before.last === PERIOD),
      mixAll(line.full, own.length),
      mixAll(indentFrom(above, line), indentFrom(below, line), bullet, below?.bullet ?? false),
      mixAll(dated, above?.dated ?? 0, below?.dated ?? 0, lines[i + 2]?.dated ?? 0, lines[i - 2]?.dated ?? 0),
      mixAll(dated, own.length, bullet),
      mixAll(look === above?.look, look === below?.look, source.bold ?? false),
      before.form,
      before.content,
      before.last,
      after.form,
      after.content,
      after.first,
      mixAll(own.content, after.content),
      mixAll(own.content, before.content),
      mixAll(own.length, before.length, after.length),
      mixAll(headingLike, after.content, profiles[i + 2]?.content ?? 0),
      hash(above?.heading ?? ''),
      hash(below?.heading ?? ''),
    ];
    for (const kind of LISTED_KINDS) features.push(mixAll((kinds & kind) !== 0, own.length > 3));
    bySlot(features);
    // A heading's words name its section, and the same words mean something else in a sentence.
    const bag = own.length <= 3 && headingLike > 0 ? -2 : -3;
    for (const { word } of tokens.slice(0, MOST_WORDS)) if (word.identity) features.push(mix(bag, word.identity));
    if (words.length <= 4) for (const { word } of words) features.push(mix(-4, word.stem));

    if (opened.at === i - 1 && above?.heading) firstEntry = own;
    if (line.heading && headingLike !== UNLIKE) [opened, firstEntry] = [{ heading, at: i, isLatest: true }, undefined];
    else if (headingLike === ALIKE) opened = { ...opened, isLatest: false };
    return features;
  });
}

const PERIOD = hash('.');

const thirds = (count: number, all: number): number => (all > 0 ? Math.round((3 * count) / all) : -1);

function shareOfKind(words: Token[], kind: number): number {
  let count = 0;
  for (const { word } of words) if (word.kinds & kind) count++;
  return thirds(count, words.length);
}

const indentFrom = (other: LineView | undefined, { source }: LineView): number =>
  Math.sign(Math.round(((source.box?.left ?? 0) - (other?.source.box?.left ?? 0)) / 6));

function profileOf({ tokens, kinds, dated, bullet, look, source }: LineView): Profile {
  const length = magnitude(tokens.filter(({ type }) => type !== 'mark').length);
  const [first, last] = [tokens[bullet ? 1 : 0], tokens.at(-1)];
  const hasContact = tokens.some(({ type }) => type === 'email' || type === 'phone' || type === 'link');
  return {
    length,
    form: mixAll(look, dated, bullet, source.text.includes('\t'), length > 4),
    content: mixAll(kinds & ENTRY_KINDS, dated, hasContact, bullet, length > 4),
    first: first?.type === 'word' ? first.word.shape : (first?.word.key ?? 0),
    last: last?.type === 'word' ? 1 : (last?.word.key ?? 0),
  };
}

const [UNLIKE, NO_TELLING, ALIKE] = [0, 1, 2];

/** A test of whether a line looks as the document's usual headings do, where they differ from its other lines. */
function headingLikeness(lines: LineView[]): (line: LineView) => number {
  const lookOf = ({ look, source }: LineView): number =>
    mixAll(look, source.text.endsWith(':'), Math.round(source.size ?? 0));
  // A heading that comes again and again, such as "Highlights", belongs to the entries.
  const uses = new Map<string, number>();
  for (const { heading, source } of lines) if (heading) uses.set(source.text, (uses.get(source.text) ?? 0) + 1);
  const isRepeated = ({ heading, source }: LineView): boolean =>
    heading !== undefined && (uses.get(source.text) ?? 0) > 2;
  const counts = new Map<number, { headings: number; all: number }>();
  for (const line of lines) {
    const count = counts.get(lookOf(line)) ?? { headings: 0, all: 0 };
    counts.set(lookOf(line), {
      headings: count.headings + Number(Boolean(line.heading) && !isRepeated(line)),
      all: count.all + 1,
    });
  }
  const most = [...counts.values()].reduce((sofar, { headings }) => Math.max(sofar, headings), 0);
  return (line) => {
    const { headings = 0, all = 0 } = counts.get(lookOf(line)) ?? {};
    if (line.source.text.length > 50 || line.dated || isRepeated(line)) return UNLIKE;
    if (most === 0) return NO_TELLING;
    if (headings < Math.min(2, most)) return UNLIKE;
    return headings >= 0.3 * all ? ALIKE : NO_TELLING;
  };
}
