import type { Document } from '../document/document';
import { findDates, type FoundDate, isThrough, PRESENT } from '../resume/dates';
import type { Claim, Entry, EntryField, History } from '../resume/schema';
import { justAfter } from '../resume/text';
import { readBullets } from './bullets';
import { type Group, groupSpans, lineOf, periodOf } from './groups';
import type { LineRole } from './roles';
import { claimOf, type Span } from './tagging';
import type { View } from './view';

/** A history's entries, from the spans that its tagger found. */
export function readEntries(
  history: History,
  spans: Span[],
  roles: LineRole[],
  view: View,
  document: Document,
): Entry<Claim>[] {
  const usable = spans.filter((span) => span.tag !== 'period' || periodOf(span) || isOngoing(span));
  const groups = groupSpans(history, usable, roles, view);
  return groups.flatMap(({ spans: own, line: first, isEntry }, i) => {
    if (!isEntry) return [];
    const described: number[] = [];
    const named = new Set(own.filter(({ tag }) => tag !== 'period').map(lineOf));
    for (
      let line = first;
      line < (groups[i + 1]?.line ?? roles.length) && !roles[line]?.role.endsWith('heading');
      line++
    ) {
      // A point of the description can have the entry's date beside it.
      const isPoint = view.lines[line]?.bullet && !named.has(line);
      if (roles[line]?.role === history || isPoint) described.push(line);
    }
    const entry: Entry<Claim> = {
      ...datesOf(history, own, document),
      bullets: history === 'work' ? readBullets(document, described) : [],
    };
    for (const span of own) if (span.tag !== 'period') entry[span.tag as EntryField] ??= claimOf(span);
    return entry;
  });
}

const isOngoing = ({ source }: Span): boolean => findDates(source.text)[0]?.value === PRESENT;

const dateClaim = (span?: Span, date?: FoundDate): Claim | undefined =>
  span &&
  date && {
    value: date.value,
    source: { line: lineOf(span), column: date.column, text: date.text },
    confidence: span.chance,
  };

const dateOf = (span?: Span): Claim | undefined =>
  span && !periodOf(span) ? claimOf(span, () => PRESENT) : dateClaim(span, periodOf(span)?.only);

function datesOf(history: History, spans: Group, { lines }: Document): { start?: Claim; end?: Claim } {
  const [first, second] = spans.filter(({ tag }) => tag === 'period');
  const period = periodOf(first);
  if (period?.start) return { start: dateClaim(first, period.start), end: dateClaim(first, period.end) };
  const [one, other] = [dateOf(first), dateOf(second)];
  if (one && other) return other.value >= one.value ? { start: one, end: other } : { start: other, end: one };

  // "2021 –" is a range that has not ended.
  const after =
    justAfter(lines[lineOf(first)]?.text ?? '', first?.tokens.at(-1)?.end ?? 0).split('\t')[0] ||
    (lines[lineOf(first) + 1]?.text ?? '');
  if (one && isThrough(after)) return { start: one, end: { ...one, value: PRESENT } };
  // A lone date is when a degree ended. A job with one lay wholly within it.
  return history === 'education' || one?.value === PRESENT ? { end: one } : { start: one, end: one && { ...one } };
}
