import type { Fragment } from './fragments';

/** A stretch of the document with text on both sides of a vertical gap that nothing crosses. */
export interface Split {
  /** Where the right side starts. */
  x: number;
  /** From the top down. */
  fragments: Fragment[];
  left: Fragment[];
  right: Fragment[];
}

const NARROWEST_GUTTER = 5;
/** A bound that keeps a crowded page's cost in step with its size. */
const MOST_EDGES = 16;

/** Every split of `fragments`, which are sorted from the top. The ones that part the most text come first. */
export function findSplits(fragments: Fragment[]): Split[] {
  const splits = edgesOf(fragments).flatMap((x) => {
    const stretches: Fragment[][] = [[]];
    for (const fragment of fragments) {
      const crosses = fragment.left < x && fragment.right > x - NARROWEST_GUTTER;
      if (!crosses) stretches.at(-1)?.push(fragment);
      else if (stretches.at(-1)?.length) stretches.push([]);
    }
    return stretches.flatMap((stretch) => splitAt(x, stretch) ?? []);
  });
  const parted = ({ left, right }: Split): number => Math.min(left.length, right.length);
  return splits.toSorted((a, b) => parted(b) - parted(a));
}

export function splitAt(x: number, fragments: Fragment[]): Split | undefined {
  if (fragments.length < 4) return undefined;
  const left = fragments.filter((fragment) => fragment.left < x);
  const right = fragments.filter((fragment) => fragment.left >= x);
  return left.length > 1 && right.length > 1 ? { x, fragments, left, right } : undefined;
}

/** The commonest left edges among fragments that have another one beside them. */
function edgesOf(fragments: Fragment[]): number[] {
  const counts = new Map<number, number>();
  fragments.forEach((fragment, i) => {
    const hasNeighbour = fragments
      .slice(Math.max(0, i - 3), i + 4)
      .some(
        (other) =>
          other.right < fragment.left &&
          other.top < fragment.bottom + other.size &&
          fragment.top < other.bottom + other.size,
      );
    const x = Math.floor(fragment.left) - 1;
    if (hasNeighbour) counts.set(x, (counts.get(x) ?? 0) + 1);
  });
  return [...counts]
    .toSorted((a, b) => b[1] - a[1])
    .slice(0, MOST_EDGES)
    .map(([x]) => x);
}
