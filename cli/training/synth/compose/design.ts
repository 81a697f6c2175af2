import type { Style } from '../../../../core/document/document';
import type { Months } from '../content/person';
import type { Writer } from '../content/writer';

/** The choices that hold for a whole resume. Each is made on its own, so no two layouts need be alike. */
export interface Design {
  writer: Writer;
  /** There is no bold, no italic and one size, as in plain text. */
  isFlat: boolean;
  /** A resume builder's export: fields run together with no separator, and placeholders can stand for employers. */
  isRunTogether: boolean;
  hasTables: boolean;
  /** It is set in a sidebar, where each field takes a line and long ones wrap. */
  isAside?: boolean;
  bullet: string;
  entrySpace: number;
  emphasis(): Style;
  /** A month as it is written, and as the precision that this leaves. */
  date(month: number): { text: string; value: string };
  period(months: Months): string;
}

export function chooseDesign(writer: Writer, isText: boolean): Design {
  const { random, language } = writer;
  const isRunTogether = language.code === 'en' && !isText && random.chance(0.25);
  const isFlat = isText || random.chance(isRunTogether ? 0.8 : 0.15);
  const spell = random.favour<(month: number, year: number) => string>([
    (month, year) => `${language.shortMonths[month]} ${year}`,
    (month, year) => `${language.months[month]} ${year}`,
    (month, year) => `${pad(month)}/${year}`,
    (_, year) => `${year}`,
    (month, year) => `${year}-${pad(month)}`,
    (month, year) => `${pad(month)}.${year}`,
    (month, year) => `${month + 1}/${year}`,
    (month, year) => `${language.shortMonths[month]}, ${year}`,
  ]);
  const hasMonths = spell(0, 2000) !== '2000';
  const date: Design['date'] = (months) => {
    const [month, year] = [months % 12, Math.floor(months / 12)];
    return { text: spell(month, year), value: hasMonths ? `${year}-${pad(month)}` : `${year}` };
  };
  const through = random.favour([' - ', ' – ', ` ${random.pick(language.through)} `, '–', ' — ', '-']);
  const present = random.favour(language.present);
  const shortensEnd = !hasMonths && random.chance(0.2);
  const saysSince = random.chance(language.code === 'en' ? 0.04 : 0.3);
  return {
    writer,
    isFlat,
    isRunTogether,
    hasTables: !isText,
    bullet: isText ? random.pick(['-', '*', '•']) : random.favour(['•', '•', '-', '·', '–']),
    entrySpace: isRunTogether
      ? random.pick([0, 0.8])
      : isText
        ? random.pick([0, 1, 1, 1])
        : random.pick([0, 0.4, 0.7, 1]),
    emphasis: () =>
      isFlat
        ? {}
        : random.favour<Style>([
            {},
            { bold: true },
            { italic: true },
            { bold: true, size: 1.15 },
            { size: 0.9 },
            { size: 1.15 },
          ]),
    date,
    period: ({ start, end }) =>
      shortensEnd && end
        ? `${date(start).text}–${date(end).text.slice(2)}`
        : end === undefined && saysSince
          ? `${language.since} ${date(start).text}`
          : `${date(start).text}${through}${end === undefined ? present : date(end).text}`,
  };
}

const pad = (month: number): string => String(month + 1).padStart(2, '0');
