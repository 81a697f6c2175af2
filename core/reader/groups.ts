import type { Period } from '../resume/dates';
import type { History } from '../resume/schema';
import { type Tag, TAGS } from './labels';
import type { LineRole } from './roles';
import { sourceOf, type Span } from './tagging';
import type { View } from './view';

/** One entry's spans, in the document's order. */
export type Group = Span[];

/** The employer or the school, which several entries can share, and the fields that are each entry's own. */
const FIELDS: Record<History, { shared: Tag; own: Tag[] }> = {
  work: { shared: 'company', own: ['title'] },
  education: { shared: 'institution', own: ['degree', 'subject'] },
};
/** A second-best tag with this share is taken where the entry needs it. */
const FAIR_SHARE = 0.004;
const FARTHEST_LINE = 4;
/** Places and subjects can come again and again in one entry, and each span is compared with all before it. */
const MOST_SPANS = 50;

const spanOf = (group: Group, tag: Tag): Span | undefined => group.find((span) => span.tag === tag);
const ownOf = (history: History, group: Group): Span | undefined =>
  group.find(({ tag }) => FIELDS[history].own.includes(tag));
export const lineOf = (span?: Span): number => span?.source.line ?? Infinity;
export const periodOf = (span?: Span): Period | undefined => span?.tokens.find(({ period }) => period)?.period;
const isNaming = (history: History, { tag }: Span): boolean =>
  tag === FIELDS[history].shared || FIELDS[history].own.includes(tag);

/** A history's spans, entry by entry. A group that only heads the entries after it leaves `isEntry` false. */
export function groupSpans(
  history: History,
  spans: Span[],
  roles: LineRole[],
  view: View,
): { spans: Group; line: number; isEntry: boolean }[] {
  const groups = mergeStrays(history, split(history, joinTitles(spans, view), roles));
  return shareHeadings(
    history,
    groups.map((group) => complete(history, group)),
    roles,
  );
}

/** "Charge Nurse, Cardiac ICU" is one title, and what follows a title in brackets is a note. */
function joinTitles(spans: Span[], view: View): Span[] {
  const joined: Span[] = [];
  for (const span of spans) {
    const last = joined.at(-1);
    const isNext = last?.tag === 'title' && span.tag === 'title' && lineOf(last) === lineOf(span);
    const between = isNext
      ? view.lines[lineOf(span)]?.source.text.slice(last.tokens.at(-1)?.end, span.source.column).trim()
      : undefined;
    if (last && between !== undefined && /^[,/&–-]?$/.test(between) && span.shareOf('company') < 0.2) {
      for (const token of span.tokens) last.tokens.push(token);
      last.source = sourceOf(last.tokens, view);
      last.chance = Math.min(last.chance, span.chance);
    } else if (between !== '(') joined.push({ ...span, tokens: [...span.tokens] });
  }
  return joined;
}

/** An entry opens on a line that the model takes for a first line, or where a field comes for the second time. */
function split(history: History, spans: Span[], roles: LineRole[]): Group[] {
  const groups: Group[] = [];
  for (const [i, span] of spans.entries()) {
    const current = groups.at(-1) ?? [];
    const line = lineOf(span);
    const opensLine = lineOf(spans[i - 1]) !== line;
    const isFirst = (roles[line]?.chanceOf([`${history} first`]) ?? 0) > 0.5;
    const onLine = opensLine ? spans.slice(i, i + 6).filter((other) => lineOf(other) === line) : [span];
    const repeated = onLine.filter((other) => repeats(current, other));
    // A date can open an entry on a line of its own, unless it is the date of a line such as "Career break".
    const isBegun =
      current.some((each) => isNaming(history, each)) || roles[lineOf(current[0]) - 1]?.role === `${history} first`;
    const opens = opensLine && ((isFirst && isBegun) || line - lineOf(current.at(-1)) > FARTHEST_LINE);
    const asOther = onLine.length === 1 && repeated.length === 1 ? retagged(span, current, TAGS[history]) : undefined;
    if (current.length === 0 || current.length >= MOST_SPANS || opens) groups.push([span]);
    else if (repeated.length === 0) current.push(span);
    else if (asOther) current.push(asOther);
    else if (
      opensLine ||
      spans
        .slice(i + 1, i + 3)
        .some((next) => lineOf(next) === line && isNaming(history, next) && repeats(current, next))
    )
      groups.push([span]);
  }
  return groups;
}

function repeats(group: Group, span: Span): boolean {
  const earlier = spanOf(group, span.tag);
  if (!earlier || span.tag === 'location' || span.tag === 'grade' || span.tag === 'subject') return false;
  // The two ends of a period can stand on two lines.
  return !(
    span.tag === 'period' &&
    group.at(-1) === earlier &&
    lineOf(span) - lineOf(earlier) <= 2 &&
    !periodOf(earlier)?.start &&
    !periodOf(span)?.start
  );
}

/** A span under its likeliest tag among those that the group lacks. */
function retagged(span: Span, group: Group, tags: readonly Tag[]): Span | undefined {
  const shareOf = (tag: Tag): number => span.shareOf(tag);
  const [tag] = tags
    .filter((each) => !spanOf(group, each) && each !== 'period' && shareOf(each) > FAIR_SHARE)
    .toSorted((a, b) => shareOf(b) - shareOf(a));
  return tag && span.tag !== 'period' ? { ...span, tag, chance: Math.min(span.chance, 0.5) } : undefined;
}

/** Two neighbours that each lack all that the other has are one entry. A date or a place alone is none. */
function mergeStrays(history: History, groups: Group[]): Group[] {
  const { shared } = FIELDS[history];
  const merged: Group[] = [];
  for (const next of groups) {
    const last = merged.at(-1);
    // A few lines about an employer can stand between its name and the title.
    const reach = last && spanOf(last, shared) && !ownOf(history, last) && ownOf(history, next) ? FARTHEST_LINE : 1;
    const fits = last && lineOf(next[0]) - lineOf(last.at(-1)) <= reach && !next.some((span) => repeats(last, span));
    if (fits && last.length < MOST_SPANS) last.push(...next);
    else merged.push(next);
  }
  // One value alone is as likely a line of a description, unless the model is sure of it.
  return merged.filter(
    (group) =>
      group.some(({ lineChance }) => lineChance > 0.5) &&
      group.some((span) => isNaming(history, span) && span.chance > (group.length > 1 ? 0.3 : 0.7)),
  );
}

/** A job with no employer and two places, or with a doubtful place, has its employer among them. */
function complete(history: History, group: Group): Group {
  const { shared } = FIELDS[history];
  const places = group
    .filter(({ tag }) => tag === 'location')
    .toSorted((a, b) => b.shareOf(shared) - a.shareOf(shared));
  const employer =
    places[0] && (places.length > 1 || places[0].shareOf(shared) > 0.05)
      ? retagged(places[0], group, [shared])
      : undefined;
  return group.map((span) => (employer && span === places[0] ? employer : span));
}

/** An employer or a school on a line of its own heads the entries after it that name none. */
function shareHeadings(history: History, groups: Group[], roles: LineRole[]): ReturnType<typeof groupSpans> {
  const { shared } = FIELDS[history];
  let heading: Span[] = [];
  return groups.map((group, i) => {
    const line = lineOf(group[0]);
    if (roles.slice(lineOf(groups[i - 1]?.[0]), line).some(({ role }) => role.endsWith('heading'))) heading = [];
    const named = spanOf(group, shared);
    if (!named) return { spans: [...group, ...heading], line, isEntry: true };
    heading =
      lineOf(named) < lineOf(ownOf(history, group))
        ? group.filter((span) => span === named || span.tag === 'location')
        : [];
    const next = groups[i + 1];
    return {
      spans: group,
      line,
      isEntry: !(!ownOf(history, group) && next && ownOf(history, next) && !spanOf(next, shared)),
    };
  });
}
