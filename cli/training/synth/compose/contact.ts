import type { Tag } from '../../../../core/reader/labels';
import type { BasicField } from '../../../../core/resume/schema';
import { inventTitle, type Person } from '../content/person';
import { US_STATE_CODES } from '../content/vocabulary';
import { type Block, joined, type Paragraph, type Piece, plain } from '../sheet';
import type { Design } from './design';

export interface Contact {
  /** The name and the headline. */
  title: Block[];
  /** The ways to reach the person. */
  details: Block[];
  basics: Partial<Record<BasicField, string>>;
  isForm?: boolean;
}

export function composeContact(design: Design, person: Person, isNarrow: boolean): Contact {
  const { writer, isFlat, isRunTogether } = design;
  const { random, language } = writer;
  const basics: Contact['basics'] = {};
  const value = (tag: Tag & BasicField, text: string): Piece => ({ text: (basics[tag] = text), tag });
  const centred = !isNarrow && random.chance(0.3);
  const paragraph = (pieces: Piece[]): Paragraph => ({ role: 'contact', pieces, centred });
  const headline = (): string => (random.chance(0.7) ? (person.work[0]?.title ?? '') : inventTitle(writer));
  // An anonymised resume opens with a title alone.
  if (isRunTogether && random.chance(0.7))
    return { title: [paragraph([value('headline', headline().toUpperCase())])], details: [], basics };

  const isLabelled = random.chance(0.25);
  const mark = random.favour([': ', ': ', ':\t', ' ', '\t']);
  const label = (field: keyof typeof language.labels): Piece => ({
    text: isLabelled ? random.favour(language.labels[field]) + mark : '',
  });
  const link = (field: BasicField, text: string): Piece[] => [
    { text: (basics[field] = random.pick(['', '', 'https://', 'www.']) + text) },
  ];
  const items = [
    [label('email'), { text: (basics.email = person.email) }],
    ...(random.chance(0.93) ? [[label('phone'), { text: (basics.phone = person.phone) }]] : []),
    ...(random.chance(0.4) ? [link('linkedin', `linkedin.com/in/${person.handle}`)] : []),
    ...(random.chance(0.2) ? [link('github', `github.com/${person.handle}`)] : []),
    ...(random.chance(0.15) ? [link('website', `${person.handle}.example.org`)] : []),
    ...random.times(0, random.pick([0, 0, 2]), () => [{ text: writer.write('personalDetail') }]),
  ];
  const address = random.chance(0.8) ? composeAddress(design, value) : [];
  address[0]?.unshift(label('address'));
  const all = random.shuffle([address, ...items.map((item) => [item])]).flat();
  const [perLine, separator] = [
    isNarrow ? 1 : random.pick([1, 1, 2, 3, 4, 6]),
    random.favour([' | ', ' • ', '\t', ' · ', ', ', ' - ']),
  ];
  const details: Block[] = [];
  for (let i = 0; i < all.length; i += perLine)
    details.push(paragraph(joined(all.slice(i, i + perLine), () => separator)));

  const nameStyle = isFlat ? {} : { bold: random.chance(0.7), size: random.pick([1, 1.3, 1.6, 2, 2.4]) };
  const name = [
    { text: random.chance(0.06) ? `${writer.write('honorific')} ` : '' },
    value('name', random.chance(0.25) ? person.name.toUpperCase() : person.name),
    {
      text: random.chance(0.06)
        ? `, ${random.pick(['PhD', 'MBA', 'RN', 'CPA', 'PMP', 'RN, BSN', 'BSN, RN, CCM', 'M.D.'])}`
        : '',
    },
  ].map((piece) => ({ ...piece, ...nameStyle }));
  const title = [paragraph(name)];
  if (isLabelled && random.chance(0.3)) {
    // A form, on which the name is one more row.
    const row = paragraph([label('name'), ...name.map(({ text, tag }) => ({ text, tag }))]);
    return {
      title: [paragraph([{ text: writer.write('documentTitle'), ...nameStyle }])],
      details: [row, ...details],
      basics,
      isForm: true,
    };
  }
  if (random.chance(0.55)) {
    const piece = { ...value('headline', headline()), ...design.emphasis() };
    random.oneOf<unknown>(
      [10, () => title.push(paragraph([piece]))],
      [1, () => title.unshift(paragraph([piece]))],
      [1.5, () => name.push({ text: random.pick([', ', ' | ', ' – ']) }, { ...piece, ...nameStyle })],
    );
  }
  if (random.chance(0.08))
    title.unshift({
      ...plain('contact', ''),
      pieces: [{ text: writer.write('documentTitle'), ...nameStyle, size: isFlat ? 1 : 1.6 }],
    });
  return { title, details, basics };
}

/** An address as one item, or as its street and its town. */
function composeAddress({ writer }: Design, value: (tag: Tag & BasicField, text: string) => Piece): Piece[][] {
  const { random, language } = writer;
  const hasStreet = random.chance(0.45);
  const city = value('city', writer.write('city'));
  const [space, comma] = [{ text: ' ' }, { text: ', ' }];
  const code = (pattern: string): Piece => value('postalCode', writer.fill(pattern));
  const town = random.oneOf<Piece[]>(
    [
      language.code === 'en' ? 8 : 0,
      () => [
        city,
        comma,
        value('region', random.chance(0.85) ? random.pick(US_STATE_CODES) : writer.write('state')),
        ...(hasStreet || random.chance(0.3) ? [space, code('{d3}{d2}')] : []),
      ],
    ],
    [language.code === 'en' ? 0.5 : 6, () => [code('{d3}{d2}'), space, city]],
    [
      1.5,
      () => [
        city,
        random.pick([space, comma]),
        code(random.pick(['{d3}{d2}', 'B{d2} {digit}QT', 'SW{digit} {digit}AB', 'M{digit}V {digit}T{digit}'])),
      ],
    ],
    [3, () => [city]],
  );
  if (random.chance(town.length === 1 ? 0.7 : 0.2))
    town.push(comma, value('country', writer.write(random.pick(['homeCountry', 'homeCountry', 'country']))));
  if (!hasStreet) return [town];
  const street = value('street', writer.write('street'));
  return random.chance(0.6) ? [[street, comma, ...town]] : [[street], town];
}
