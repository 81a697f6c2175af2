import type { Block, Extent, Fill, Page, Shape } from '../blocks';

/** In points, as below. The long side of A4 stands in where a file states no size. */
const LARGEST_PAGE = 842;
/** Anything thinner is a rule, on which no text fits. */
const THINNEST_BACKDROP = 8;
const SHORTEST_SIDEBAR = 300;
/** Boxes that are placed by hand overlap a little. */
const OVERLAP = 6;
const MOST_SHAPES = 200;

export function isOffPage({ x, y }: Shape, page: Page): boolean {
  return isOutside(x, page.width) || isOutside(y, page.height);
}

export function isOutside({ start, length, fromPage }: Extent, pageLength = LARGEST_PAGE): boolean {
  return start >= pageLength || start + length < (fromPage ? 0 : -pageLength);
}

export const isSidebar = (shape: Shape): boolean =>
  shape.y.length >= SHORTEST_SIDEBAR && shape.x.length < SHORTEST_SIDEBAR;

/** The shapes that text may lie on. Which text does is known only once the pages are laid out. */
export function findBackdrops(blocks: Block[], page: Page): (Shape & { fill: Fill })[] {
  return shapesIn(blocks)
    .filter((shape): shape is Shape & { fill: Fill } => !!shape.fill && !shape.hidden && !isOffPage(shape, page))
    .filter(({ x, y }) => Math.min(x.length, y.length) >= THINNEST_BACKDROP)
    .slice(0, MOST_SHAPES);
}

function shapesIn(blocks: Block[]): Shape[] {
  return blocks.flatMap((block) =>
    'cells' in block ? block.cells.flatMap((cell) => shapesIn(cell.blocks)) : (block.shapes ?? []),
  );
}

/** Column by column, and each from the top. A file lists its boxes in the order in which they were drawn. */
export function inReadingOrder(shapes: Shape[]): Shape[] {
  if (shapes.length < 2 || shapes.length > MOST_SHAPES) return shapes;
  return (cut(shapes, 'x') ?? cut(shapes, 'y'))?.flatMap(inReadingOrder) ?? shapes;
}

/** The shapes before and after the first gap that none of them crosses. */
function cut(shapes: Shape[], axis: 'x' | 'y'): Shape[][] | undefined {
  const sorted = shapes.toSorted((a, b) => a[axis].start - b[axis].start);
  let end = -Infinity;
  for (const [i, shape] of sorted.entries()) {
    const { start, length } = shape[axis];
    if (i > 0 && start >= end - OVERLAP) return [sorted.slice(0, i), sorted.slice(i)];
    end = Math.max(end, start + length);
  }
  return undefined;
}
