import { paragraphsOf, type Piece, type Sheet } from '../sheet';

const textOf = (pieces: Piece[] = []): string =>
  pieces
    .map(({ text }) => text)
    .join('')
    .replaceAll('\t', '    ');

/** Plain text. A wide margin stands for a writer who breaks lines by hand. */
export function renderText({ blocks, margin }: Sheet): Uint8Array {
  const lines = paragraphsOf(blocks).map(({ pieces, right, bullet, space = 0 }) => {
    const line = `${bullet ? `${bullet} ` : ''}${textOf(pieces)}${right ? `     ${textOf(right)}` : ''}`;
    return (space > 0.6 ? '\n' : '') + (margin > 55 && !right ? line.replace(/(?=.{79})(.{1,78}) /g, '$1\n  ') : line);
  });
  return new TextEncoder().encode(`${lines.join('\n')}\n`);
}
