import { bareName } from '../resume/names';
import type { Claim, Source } from '../resume/schema';
import { KIND } from './lexicon';
import type { LineRole } from './roles';
import { claimOf, type Span } from './tagging';
import type { LineView, View } from './view';

const OPENING_LINES = 4;
const DISPLAY_SIZE = 1.5;
const UNTAGGED_CHANCE = 0.6;
const NAME_LABEL = /^(?:full |candidate )?(?:name|nom|nombre) ?[:\t]\s*/i;
const NAME_SHAPE = /^\p{Lu}[\p{L}\p{M}.'’-]*(?: [\p{L}\p{M}.'’-]+){0,4}$/u;
const NO_NAME = /\d|^dear\b/i;
/** An initial or a short given name at a line's start, which the tagger can take for an honorific. */
const SHORT_OPENING = /^(?!Nom )(?:\p{Lu}\.|\p{Lu}\p{Ll}{1,2}) $/u;
const DOCUMENT_TITLE = /\b(?:curr[ií]cul|r[eé]sum[eé]|cv\b|lebenslauf|bio-?data)/i;

/** The tagger's likeliest name. Where it finds none, a label or display type can still show one. */
export function readName(spans: Span[], view: View, roles: LineRole[]): Claim | undefined {
  const [tagged] = spans
    .filter(({ tag, source }) => tag === 'name' && !NO_NAME.test(source.text))
    .toSorted((a, b) => b.chance - a.chance);
  if (tagged) return claimOf({ source: withOpening(tagged.source, view), chance: tagged.chance }, bareName);
  const source = labelledName(view, roles) ?? displayedName(view);
  return source && claimOf({ source, chance: UNTAGGED_CHANCE }, bareName);
}

function withOpening(source: Source, { lines }: View): Source {
  const before = lines[source.line]?.source.text.slice(0, source.column) ?? '';
  const text = before + source.text;
  // "M." is also the French for "Mr".
  return SHORT_OPENING.test(before) && before !== 'M. ' && bareName(text) !== bareName(source.text)
    ? { line: source.line, column: 0, text }
    : source;
}

function labelledName({ lines }: View, roles: LineRole[]): Source | undefined {
  for (const { number, source } of lines) {
    const column = NAME_LABEL.exec(source.text)?.[0].length;
    if (!column || (number >= OPENING_LINES && roles[number]?.role !== 'contact')) continue;
    const [text = ''] = source.text.slice(column).split('\t');
    if (NAME_SHAPE.test(text)) return { line: number, column, text };
  }
  return undefined;
}

/** The largest text that opens one of the first lines, unless it is a heading or a job title. */
function displayedName(view: View): Source | undefined {
  const opening = view.lines.slice(0, OPENING_LINES);
  const sizeOf = ({ source }: LineView): number => (source.styles?.[0] ?? source).size ?? 0;
  const [line] = opening.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  if (!line || line.heading || sizeOf(line) <= DISPLAY_SIZE * view.bodySize) return undefined;
  const [text = ''] = line.source.text.split('\t');
  const isJobTitle = line.tokens.some(
    ({ end, word }) => end <= text.length && (word.kinds & (KIND.role | KIND.surname)) === KIND.role,
  );
  return NAME_SHAPE.test(text) && text.includes(' ') && !isJobTitle && !DOCUMENT_TITLE.test(text)
    ? { line: line.number, column: 0, text }
    : undefined;
}
