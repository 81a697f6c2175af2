import type { Role } from '../../../../core/reader/labels';
import { type Block, joined, type Paragraph, type Piece, spaced } from '../sheet';
import type { Design } from './design';

/** Lays out one entry: its fields by name, and the paragraphs under them. */
export type EntryLayout = (fields: Partial<Record<string, Piece[]>>, role: Role, body: Paragraph[]) => Block[];

const SEPARATORS = [', ', ' | ', ' – ', ' - ', ', ', ' · ', ' — ', '\t', ' / ', ': ', '; '];

/**
 * One way to set all the entries of a section. `order` has the fields other than `period`, which goes in any place:
 * among them, at the right margin or in a cell at the left. `linking` gives the word that can stand between two fields.
 */
export function chooseEntryLayout(
  design: Design,
  order: string[],
  linking: Partial<Record<string, string>> = {},
): EntryLayout {
  const {
    isRunTogether,
    isAside,
    hasTables,
    writer: { random },
  } = design;
  const datePlace = random.oneOf(
    [isRunTogether || isAside ? 0 : 4, () => 'right'],
    [hasTables && !isRunTogether && !isAside ? 1.5 : 0, () => 'cell'],
    [5, () => 'inline'],
  );
  const names = [...order];
  if (datePlace === 'inline')
    names.splice(random.chance(0.4) ? names.length : random.int(0, names.length), 0, 'period');
  const atRight =
    datePlace === 'right'
      ? [
          'period',
          ...(names.at(-1) === 'location' || random.chance(0.3)
            ? names.splice(names.indexOf('location'), random.int(0, 1))
            : []),
        ]
      : [];
  const [breakChance, usualSeparator] = [
    isAside ? 0.9 : random.pick(isRunTogether ? [0, 0.25, 0.4] : [0, 0.4, 0.6, 0.9]),
    random.favour(SEPARATORS),
  ];
  const isStacked = breakChance > 0.8;
  const lines: string[][] = [[]];
  const separators = new Map<string, string>();
  names.forEach((name, i) => {
    const link = linking[`${names[i - 1]} ${name}`];
    const keepsClose = name === 'location' || name === 'subject' || name === 'grade';
    if (i > 0 && random.chance(keepsClose && !isStacked ? breakChance / 3 : breakChance)) lines.push([]);
    lines.at(-1)?.push(name);
    separators.set(
      name,
      random.oneOf(
        [isRunTogether ? 12 : name === 'period' ? 1 : 0.1, () => ' '],
        [
          isRunTogether ? (name === 'subject' ? 30 : name === 'location' ? 12 : 1) : 0,
          () => (name === 'subject' ? random.favour([' : ', ' : ', ' , ']) : name === 'period' ? ' , ' : ' - '),
        ],
        [
          link && !isRunTogether ? (name === 'subject' ? 14 : 2) : 0,
          () => random.favour([` ${link} `, ` ${link} `, name === 'subject' ? ' ' : ' @ ']),
        ],
        [name === 'location' && !isRunTogether ? 5 : 0, () => ', '],
        [isRunTogether ? 0.3 : 4, () => usualSeparator],
        [isRunTogether ? 0.3 : 2, () => random.favour(SEPARATORS)],
        [(name === 'period' || name === 'location') && !isRunTogether ? 1.2 : 0, () => ' ('],
      ),
    );
  });
  // With one line of fields, the second thing at the margin can end up beside the description.
  const hasSecondRow = lines.length > 1 || (atRight.length > 1 && random.chance(0.5));
  const rights = hasSecondRow ? random.shuffle([atRight.slice(0, 1), atRight.slice(1)]) : [atRight];
  if (random.chance(0.5)) rights.sort((a, b) => b.length - a.length);
  const styles = new Map(
    [...names, ...atRight, 'period'].map((name, i) => [
      name,
      i === 0 && !design.isFlat && random.chance(0.6) ? { bold: true } : design.emphasis(),
    ]),
  );
  if (random.chance(0.4))
    for (const line of lines) for (const name of line) styles.set(name, styles.get(line[0] ?? '') ?? {});
  if (!design.isFlat && !isRunTogether && random.chance(0.08)) {
    // Nothing but a change of weight parts the fields of a line.
    for (const line of lines)
      line.forEach((name, i) => {
        styles.set(name, { bold: i % 2 === 0 });
        separators.set(name, ' ');
      });
  }
  const shouted = random.chance(0.16) ? random.pick(order) : undefined;
  const [share, bullet] = [random.int(18, 28) / 100, !isRunTogether && random.chance(0.1) ? design.bullet : undefined];

  return (fields, role, body) => {
    const entry = {};
    const piecesOf = (name: string): Piece[] =>
      (fields[name] ?? []).map((piece) => ({
        ...styles.get(name),
        ...piece,
        text: name === shouted ? piece.text.toUpperCase() : piece.text,
      }));
    const lineOf = (all: string[]): Piece[] =>
      all
        .filter((name) => fields[name])
        .flatMap((name, i) => {
          const separator = i === 0 ? '' : (separators.get(name) ?? ' ');
          return [{ text: separator }, ...piecesOf(name), { text: separator === ' (' ? ')' : '' }];
        });
    const heads = lines.flatMap((line, i): Paragraph[] => {
      const [pieces, right] = [lineOf(line), joined((rights[i] ?? []).map(piecesOf), () => ' | ')];
      return pieces.length + right.length === 0
        ? []
        : [{ role, entry, pieces, right: right.length > 0 ? right : undefined, bullet: i === 0 ? bullet : undefined }];
    });
    const leftOver = joined((rights[lines.length] ?? []).map(piecesOf), () => ' | ');
    const [point = { role, pieces: [] }, ...rest] = body;
    const blocks: Block[] = [
      ...heads,
      ...(leftOver.length > 0 ? [{ ...point, role, entry, right: leftOver }, ...rest] : body),
    ];
    const cells = [
      { share, blocks: [{ role, entry, pieces: piecesOf('period') }] },
      { share: 1 - share, blocks },
    ];
    return spaced(datePlace === 'cell' ? [{ cells }] : blocks, design.entrySpace);
  };
}
