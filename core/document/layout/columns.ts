import { findDates } from '../../resume/dates';
import { hasBullet } from '../../resume/text';
import type { Box } from '../document';
import type { Fragment } from './fragments';
import { findSplits, type Split, splitAt } from './gutters';
import { areLevel, boxAround, middleOf } from './page';

const DEEPEST_NESTING = 4;

/** Cuts a document into blocks in reading order. Within a block, text is read row by row. */
export function toBlocks(unsorted: Fragment[], depth = 0): Fragment[][] {
  const fragments = unsorted.toSorted((a, b) => middleOf(a) - middleOf(b));
  if (depth > DEEPEST_NESTING) return [fragments];

  const masthead = depth === 0 ? mastheadOf(fragments) : [];
  const splitOf = new Map<Fragment, Split>();
  const isFree = (split: Split): boolean => split.fragments.every((fragment) => !splitOf.has(fragment));
  for (const candidate of findSplits(fragments.slice(masthead.length))) {
    if (!isFree(candidate)) continue;
    const columns = arePageColumns(candidate) ? [candidate] : sectionsOf(candidate).filter(areListColumns);
    for (const split of columns) for (const fragment of split.fragments) splitOf.set(fragment, split);
  }

  const blocks: Fragment[][] = [[]];
  for (const fragment of fragments) {
    const split = splitOf.get(fragment);
    if (!split) blocks.at(-1)?.push(fragment);
    else if (fragment === split.fragments[0])
      blocks.push(...inOrder(split).flatMap((part) => toBlocks(part, depth + 1)), []);
  }
  return blocks.filter((block) => block.length > 0);
}

/** The centred lines that open a document stand above its columns, even where they would fit in the middle one. */
function mastheadOf(fragments: Fragment[]): Fragment[] {
  const { left, right } = boxAround(fragments);
  const [first] = fragments;
  const centreOf = (box: Box): number => (box.left + box.right) / 2;
  if (!first || Math.abs(centreOf(first) - (left + right) / 2) > 0.1 * (right - left)) return [];
  const end = fragments.findIndex((fragment, i) => {
    const next = fragments[i + 1];
    return fragment.heading || Math.abs(centreOf(fragment) - centreOf(first)) > 2 || (next && areLevel(fragment, next));
  });
  // One line alone can be near the middle by chance.
  return end > 1 ? fragments.slice(0, end) : [];
}

/** Columns that each have sections of their own, or that run on for long with no regard for each other. */
function arePageColumns(split: Split): boolean {
  const [minor, major] = byAmount(split);
  if (isMargin(minor, major)) return false;
  if (hasHeading(minor) && hasHeading(major)) return true;
  const headings = split.fragments.filter(({ heading }) => heading);
  const { top, bottom } = boxAround(hasHeading(minor) ? major : minor);
  const spansSections = headings.length === 0 || headings.some((heading) => heading.top > top && heading.top < bottom);
  return spansSections && minor.length >= 4 && levelShare(minor, major) < 0.5 && !takeTurns(split);
}

/** Columns inside one section, such as a list of skills. Anything else there is a table. */
function areListColumns(split: Split): boolean {
  const [minor, major] = byAmount(split);
  if (isMargin(minor, major)) return false;
  const isList = (side: Fragment[]): boolean => share(side, ({ text }) => hasBullet(text)) >= 0.5;
  return (isList(minor) && isList(major)) || (isFlush(split.right) && !takeTurns(split));
}

/** Columns have straight left edges. Rows of tags do not. */
function isFlush(side: Fragment[]): boolean {
  const edges = side.map(({ left }) => left).toSorted((a, b) => a - b);
  const isNear = (a: number, b = Infinity): boolean => Math.abs(a - b) < 2;
  return (
    edges.filter((edge, i) => isNear(edge, edges[i - 1]) || isNear(edge, edges[i + 1])).length >= 0.75 * edges.length
  );
}

/** Each section's part of a split, down to where its right side ends. */
function sectionsOf({ x, fragments }: Split): Split[] {
  const sections: Fragment[][] = [[]];
  for (const fragment of fragments) {
    if (fragment.heading) sections.push([]);
    else sections.at(-1)?.push(fragment);
  }
  return sections.flatMap((section) => {
    let end = section.findLastIndex(({ left }) => left >= x) + 1;
    while (isTightBelow(section[end], section[end - 1])) end++;
    return splitAt(x, section.slice(0, end)) ?? [];
  });
}

const isTightBelow = (below?: Fragment, above?: Fragment): boolean =>
  Boolean(below && above && below.top - above.bottom < below.size / 2);

/** A margin holds dates, places, labels or headings that belong to the text beside them. */
function isMargin(side: Fragment[], other: Fragment[]): boolean {
  const dated = share(side, isDated);
  const labels = share(side, ({ text, heading }) => heading !== undefined || text.endsWith(':'));
  if (dated + labels >= 0.6) return true;
  // Cards that stand side by side each have their own date.
  return dated >= 0.3 && levelShare(side, other) >= 0.6 && share(other, isDated) < 0.3;
}

const isDated = ({ text }: Fragment): boolean => text.length < 45 && findDates(text).length > 0;

/** A file stores a table row by row, so its sides alternate. It stores columns one after the other. */
function takeTurns({ x, fragments }: Split): boolean {
  const stored = fragments.toSorted((a, b) => a.order - b.order);
  const returns = stored.filter((fragment, i) => {
    const before = stored[i - 1];
    return before?.page === fragment.page && before.left < x && fragment.left >= x;
  });
  return returns.length > new Set(fragments.map(({ page }) => page)).size;
}

/**
 * A sidebar goes between the main column's opening and its first section. That keeps the name first wherever it
 * stands, and the main column whole when it runs on below the sidebar.
 */
function inOrder({ left, right }: Split): Fragment[][] {
  const [narrow = [], wide = []] = [left, right].toSorted((a, b) => widthOf(a) - widthOf(b));
  if (!hasHeading(narrow) || !hasHeading(wide) || widthOf(narrow) > 0.8 * widthOf(wide)) return [left, right];
  const [sidebar, main] = [atFirstHeading(narrow), atFirstHeading(wide)];
  const openings = [sidebar.opening, main.opening].toSorted((a, b) => largestSize(b) - largestSize(a));
  return [...openings, sidebar.sections, main.sections];
}

function atFirstHeading(column: Fragment[]): { opening: Fragment[]; sections: Fragment[] } {
  const first = column.find(({ heading }) => heading);
  const cut = column.findIndex((fragment) => first && areLevel(fragment, first));
  return { opening: column.slice(0, cut), sections: column.slice(cut) };
}

function byAmount({ left, right }: Split): [minor: Fragment[], major: Fragment[]] {
  const amount = (side: Fragment[]): number => side.reduce((sum, { text }) => sum + text.length, 0);
  return amount(left) < amount(right) ? [left, right] : [right, left];
}

/** The share of a side that has the other side's text on its baseline. */
function levelShare(side: Fragment[], other: Fragment[]): number {
  const baseline = ({ bottom, size }: Fragment): number => Math.round(bottom - 0.2 * size);
  const baselines = new Set(other.map(baseline).flatMap((y) => [y - 1, y, y + 1]));
  return share(side, (fragment) => baselines.has(baseline(fragment)));
}

const share = (side: Fragment[], test: (fragment: Fragment) => boolean): number =>
  side.filter(test).length / side.length;
const hasHeading = (side: Fragment[]): boolean => side.some(({ heading }) => heading);
const largestSize = (side: Fragment[]): number => side.reduce((largest, { size }) => Math.max(largest, size), 0);

function widthOf(side: Fragment[]): number {
  const { left, right } = boxAround(side);
  return right - left;
}
