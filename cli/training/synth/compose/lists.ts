import type { Role, Tag } from '../../../../core/reader/labels';
import { inventSkills } from '../content/person';
import { type Block, joined, type Paragraph, type Piece, plain, spaced } from '../sheet';
import type { Design } from './design';

type ListLayout = (items: Piece[][]) => Block[];

/** Items run on in a line, or stand one under the other in one or more columns. */
export function chooseListLayout(
  design: Design,
  role: Role,
  isNarrow: boolean,
  givenSeparator?: string,
): { layout: ListLayout; isInline: boolean } {
  const {
    writer: { random },
    hasTables,
    isRunTogether,
  } = design;
  const isInline = random.chance(isNarrow ? 0.45 : 0.55);
  const separator = givenSeparator
    ? givenSeparator
    : isRunTogether
      ? ', '
      : isNarrow && random.chance(0.5)
        ? '\t'
        : random.favour([', ', ', ', ', ', ' | ', ' • ', '; ', ' · ', '\t', '\t', ' / ', ' - ']);
  const [last, stop] = [
    separator === ', ' && design.writer.language.code === 'en' && random.chance(0.12)
      ? random.pick([', and ', ' and '])
      : separator,
    random.chance(0.12) ? '.' : '',
  ];
  const bullet = random.chance(isInline ? 0.15 : 0.65) ? design.bullet : undefined;
  const columns = hasTables && !isNarrow ? random.pick([1, 2, 2, 3]) : 1;
  const [style, space] = [random.chance(0.15) ? design.emphasis() : {}, random.pick([0, 0, 0, 0.5])];
  const paragraph = (pieces: Piece[]): Paragraph => ({
    role,
    pieces: pieces.map((piece) => ({ ...style, ...piece })),
    bullet,
    space,
  });
  // A list that is broken by hand has no separator at the ends of its lines.
  const perLine = isInline && /[|•·]/.test(separator) && random.chance(0.4) ? random.int(3, 4) : undefined;
  const layout: ListLayout = (items) => {
    if (perLine)
      return Array.from({ length: Math.ceil(items.length / perLine) }, (_, i) =>
        paragraph(joined(items.slice(i * perLine, (i + 1) * perLine), () => separator)),
      );
    if (isInline)
      return [paragraph([...joined(items, (i) => (i === items.length - 2 ? last : separator)), { text: stop }])];
    const height = Math.ceil(items.length / columns);
    const cells = Array.from({ length: columns }, (_, i) => ({
      share: 1 / columns,
      blocks: items.slice(i * height, (i + 1) * height).map(paragraph),
    }));
    return columns > 1 ? [{ cells }] : items.map(paragraph);
  };
  return { layout, isInline };
}

/** An item, with its level after it where `level` names a list. */
function itemsOf(design: Design, tag: Tag, values: string[], level?: string): Piece[][] {
  const pattern =
    level &&
    design.writer.random.favour([` ({${level}})`, ` - {${level}}`, `: {${level}}`, `\t{${level}}`, ` {${level}}`]);
  return values.map((text) => [{ text, tag }, { text: pattern ? design.writer.fill(pattern) : '' }]);
}

const spoken = ({ writer }: Design): string[] => [
  ...new Set(writer.random.times(1, 4, () => writer.write('language'))),
];

export function composeSkills(
  design: Design,
  isNarrow: boolean,
  mayGroup = true,
): { blocks: Block[]; skills: string[] } {
  const { writer, isRunTogether, hasTables } = design;
  const { random, language } = writer;
  // Only the names of tools can be told apart with nothing between them.
  const isSpaceSeparated = !isRunTogether && random.chance(0.04);
  const { layout, isInline } = chooseListLayout(design, 'skills', isNarrow, isSpaceSeparated ? ' ' : undefined);
  const level = !isRunTogether && random.chance(0.07) ? 'level' : undefined;
  const wordiness = isInline ? random.pick([0, 0, 1]) : random.pick(isRunTogether ? [4, 10] : [0, 2, 8]);
  const skills: string[] = [];
  const list = (least: number, most: number): Block[] => {
    const invented = inventSkills(
      writer,
      random.int(least, most),
      wordiness,
      isSpaceSeparated ? 200 : random.pick([1, 3, 10]),
    );
    skills.push(...invented);
    const items = itemsOf(design, 'skill', invented, level);
    if (isInline && items.length > 3 && random.chance(0.08))
      items.unshift([
        ...(items.shift() ?? []),
        { text: ' (' },
        ...joined(items.splice(0, 2), () => ', '),
        { text: ')' },
      ]);
    if (isInline && language.code === 'en' && random.chance(0.08))
      items[0]?.unshift({ text: `${writer.write('leadIn')} ` });
    if (!level && random.chance(0.1)) {
      const acronym = writer.write('acronym');
      skills.push(acronym);
      items.at(-1)?.push({ text: ' (' }, { text: acronym, tag: 'skill' }, { text: ')' });
    }
    return layout(items);
  };
  if (!mayGroup || random.chance(isRunTogether ? 0.9 : 0.5))
    return { blocks: list(3, isRunTogether ? 24 : 12), skills };

  const form = random.oneOf(
    [isInline ? 6 : 0, () => 'inline'],
    [hasTables && !isNarrow ? 1.5 : 0, () => 'cell'],
    [2.5, () => 'above'],
  );
  const [style, mark] = [
    design.isFlat ? {} : random.favour([{ bold: true }, {}, design.emphasis()]),
    form === 'inline' ? random.favour([': ', ': ', ': ', ' - ', '\t']) : random.pick(['', '', ':']),
  ];
  const hasLevels = form === 'above' && random.chance(0.25);
  const groups = random.times(2, 4, () => ({
    name: writer.fill(random.favour(['{skillGroup}', '{area}', '{Noun}', '{subject}'])),
    blocks: list(2, 7),
  }));
  if (random.chance(0.15))
    groups.push({
      name: random.favour(language.headings.languages),
      blocks: layout(itemsOf(design, 'language', spoken(design), random.pick(['fluency', undefined]))),
    });
  if (random.chance(0.12))
    groups.push(
      {
        name: random.favour(language.headings.interests),
        blocks: layout(random.times(1, 3, () => [{ text: writer.write('interest') }])),
      },
      { name: writer.write('licenceLabel'), blocks: layout([[{ text: writer.write('licence') }]]) },
    );
  const blocks = groups.flatMap(({ name, blocks: items }): Block[] => {
    const label: Paragraph = { role: 'skills', pieces: [{ text: name + mark, ...style }] };
    if (form === 'cell')
      return [
        {
          cells: [
            { share: 0.25, blocks: [label] },
            { share: 0.75, blocks: items },
          ],
        },
      ];
    if (form === 'above')
      return spaced(
        [label, ...(hasLevels ? [plain('skills', writer.write('level'))] : []), ...items],
        design.entrySpace,
      );
    (items[0] as Paragraph).pieces.unshift(...label.pieces);
    return items;
  });
  return { blocks, skills };
}

/** Networks and user names, which look like a list of skills. */
export function composeProfiles({ writer, entrySpace }: Design, handle: string): Block[] {
  const networks = writer.random
    .shuffle(['LinkedIn', 'GitHub', 'Twitter', 'Stack Overflow', 'Behance'])
    .slice(0, writer.random.int(1, 3));
  const order = writer.random.shuffle([0, 1]);
  return networks.flatMap((network) =>
    spaced(
      order.map((i) => plain('contact', i ? network : handle)),
      entrySpace,
    ),
  );
}

export function composeLanguages(design: Design, isNarrow: boolean): { blocks: Block[]; languages: string[] } {
  const { writer } = design;
  const languages = spoken(design);
  if (!isNarrow && writer.random.chance(0.12)) return { blocks: languageGrid(design, languages), languages };
  const blocks = writer.random.chance(0.15)
    ? languages.flatMap((text): Block[] => [
        { role: 'languages', pieces: [{ text, tag: 'language' }], space: 0.5 },
        plain('languages', writer.write('fluency')),
      ])
    : chooseListLayout(design, 'languages', isNarrow).layout(
        itemsOf(design, 'language', languages, writer.random.chance(0.75) ? 'fluency' : undefined),
      );
  return { blocks, languages };
}

/** A first language, then the others with a CEFR level for each ability. */
function languageGrid({ writer }: Design, [first = '', ...others]: string[]): Block[] {
  const { random } = writer;
  const abilities = writer.write('abilities').split('/');
  const isCapitals = random.chance(0.5);
  const name = (text: string): Piece => ({ text: isCapitals ? text.toUpperCase() : text, tag: 'language' });
  const levels = (): string => abilities.map(() => `\t${random.pick(['A2', 'B1', 'B2', 'C1', 'C2'])}`).join('');
  return [
    { role: 'languages', pieces: [{ text: `${writer.write('firstLanguage')}: ` }, name(first)] },
    plain('languages', abilities.join('\t')),
    ...others.map((text): Block => ({ role: 'languages', pieces: [name(text), { text: levels() }] })),
  ];
}

export function composeCertifications(design: Design): { blocks: Block[]; certifications: string[] } {
  const { writer } = design;
  const { random } = writer;
  const certifications = random.times(1, 4, () => writer.write('certificate'));
  const after = random
    .pick([
      '',
      ', {year}',
      ' ({year})',
      ', {employer}, {year}',
      ' - {university}',
      '\t{month} {year}',
      '\n{employer}',
      '\n{university}\n{year}',
    ])
    .split('\n');
  const [bullet, style] = [random.chance(0.5) ? design.bullet : undefined, design.emphasis()];
  const blocks = certifications.flatMap((text): Block[] => [
    {
      role: 'certifications',
      pieces: [{ text, tag: 'certification', ...style }, { text: writer.fill(after[0] ?? '') }],
      bullet,
      space: after.length > 1 ? 0.5 : 0,
    },
    ...after.slice(1).map((pattern) => plain('certifications', writer.fill(pattern))),
  ]);
  return { blocks, certifications };
}
