import type { Style } from '../../../core/document/document';
import type { Role, Tag } from '../../../core/reader/labels';

/** A stretch of text with its label. Its size is a share of the body text's. */
export interface Piece extends Style {
  text: string;
  tag?: Tag;
}

export interface Paragraph {
  role: Role;
  pieces: Piece[];
  /** At the right margin of the first line. */
  right?: Piece[];
  bullet?: string;
  centred?: boolean;
  /** Empty lines above it, or shares of one. */
  space?: number;
  /** The entry that it is a head of. The first of an entry's lines in reading order gets the role `first`. */
  entry?: object;
}

/** Cells side by side: a date beside its entry, the columns of a list, or a sidebar beside the main column. */
export interface Row {
  cells: { share: number; blocks: Block[] }[];
}

export type Block = Paragraph | Row;

/** A resume that is ready to be rendered in any format. */
export interface Sheet {
  blocks: Block[];
  font: 'sans' | 'serif' | 'mono';
  size: number;
  margin: number;
}

export function paragraphsOf(blocks: Block[]): Paragraph[] {
  return blocks.flatMap((block) =>
    'cells' in block ? block.cells.flatMap((cell) => paragraphsOf(cell.blocks)) : block,
  );
}

export const plain = (role: Role, text: string, more: Partial<Paragraph> = {}): Paragraph => ({
  role,
  pieces: [{ text }],
  ...more,
});

/** Groups of pieces with a separator between each two. Empty groups are left out. */
export function joined(groups: Piece[][], separator: (index: number) => string): Piece[] {
  return groups
    .filter((group) => group.length > 0)
    .flatMap((group, i) => (i === 0 ? group : [{ text: separator(i - 1) }, ...group]));
}

export function spaced(blocks: Block[], space: number): Block[] {
  const [first] = blocks;
  if (first && 'cells' in first) for (const cell of first.cells) spaced(cell.blocks, space);
  else if (first) first.space = space;
  return blocks;
}
