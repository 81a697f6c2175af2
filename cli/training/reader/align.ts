import type { Document } from '../../../core/document/document';
import type { Role } from '../../../core/reader/labels';
import { squash } from '../../../core/resume/text';
import { type Paragraph, paragraphsOf, type Piece, type Sheet } from '../synth/sheet';

/** A document as it was read back, with what the generator knows about it. */
export interface Labelled {
  document: Document;
  roles: Role[];
  /** For each line, the piece that each of its letters came from. */
  pieces: (Piece | undefined)[][];
}

interface Letter {
  line: number;
  column: number;
  paragraph?: Paragraph;
  piece?: Piece;
}

/**
 * Finds the sheet's paragraphs in the document's text, letter by letter. Reading can reorder them, and can put a date
 * in the middle of one. There is no result if one cannot be found whole.
 */
export function align(sheet: Sheet, document: Document): Labelled | undefined {
  const letters: Letter[] = [];
  let stream = '';
  document.lines.forEach(({ text }, line) => {
    for (let column = 0; column < text.length; column++) {
      const letter = lettersOf(text[column]!);
      stream += letter;
      for (let i = 0; i < letter.length; i++) letters.push({ line, column });
    }
  });

  let open = letters;
  let units = paragraphsOf(sheet.blocks).flatMap((paragraph) =>
    [paragraph.pieces, paragraph.right ?? []].map((pieces) => ({ paragraph, pieces })),
  );
  // What was found is taken out, which closes the gap in a paragraph that it had cut.
  for (let round = 0; round < 3 && units.length > 0; round++) {
    let cursor = 0;
    units = units.filter(({ paragraph, pieces }) => {
      const wanted = pieces.map(({ text }) => lettersOf(text));
      const at = findWhole(wanted.join(''), stream, open, cursor, document);
      if (at < 0) return true;
      cursor = at;
      wanted.forEach(({ length }, i) => {
        for (const letter of open.slice(cursor, (cursor += length)))
          Object.assign(letter, { paragraph, piece: pieces[i] });
      });
      return false;
    });
    stream = open.map(({ paragraph }, i) => (paragraph ? '' : stream[i])).join('');
    open = open.filter(({ paragraph }) => !paragraph);
  }
  return units.length === 0 ? labelsOf(letters, document) : undefined;
}

const squashed = new Map<string, string>();

function lettersOf(text: string): string {
  if (text.length > 1) return text.split('').map(lettersOf).join('');
  if (!squashed.has(text)) squashed.set(text, squash(text));
  return squashed.get(text)!;
}

/** The first free place from `cursor` on, or else before it, that starts and ends at a line's end or a wide gap. */
function findWhole(wanted: string, stream: string, letters: Letter[], cursor: number, { lines }: Document): number {
  if (!wanted) return cursor;
  const places: number[] = [];
  for (let at = stream.indexOf(wanted); at >= 0; at = stream.indexOf(wanted, at + 1)) {
    const [first, last] = [letters[at]!, letters[at + wanted.length - 1]!];
    const [before, after] = [
      lines[first.line]!.text.slice(0, first.column),
      lines[last.line]!.text.slice(last.column + 1),
    ];
    const isWhole = !lettersOf(before.split('\t').at(-1) ?? '') && !lettersOf(after.split('\t')[0] ?? '');
    if (isWhole && !first.paragraph && !last.paragraph) places.push(at);
  }
  return places.find((at) => at >= cursor) ?? places[0] ?? -1;
}

function labelsOf(letters: Letter[], document: Document): Labelled {
  const pieces = document.lines.map((): (Piece | undefined)[] => []);
  const paragraphs: (Paragraph | undefined)[] = [];
  for (const { line, column, paragraph, piece } of letters) {
    pieces[line]![column] = piece;
    // A line that has any of an entry's fields is one of its heads.
    if (!paragraphs[line] || (paragraph?.entry && !paragraphs[line].entry)) paragraphs[line] = paragraph;
  }
  const opened = new Set<object>();
  let role: Role = 'contact';
  const roles = document.lines.map((_, line): Role => {
    const { entry, role: own = role } = paragraphs[line] ?? {};
    role = own;
    const isFirst = entry && !opened.has(entry) && opened.add(entry);
    return isFirst && role.endsWith(' head') ? (role.replace('head', 'first') as Role) : role;
  });
  return { document, roles, pieces };
}
