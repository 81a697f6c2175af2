import type { Language } from '../content/language';
import { inventJobs, inventName, inventTitle } from '../content/person';
import { type Block, plain, spaced } from '../sheet';
import type { Design } from './design';
import { chooseDescription, composeJobs } from './histories';
import { chooseListLayout } from './lists';

/** Sections that hold none of the fields, and look as if they did. Each comes with its chance of appearing. */
export const EXTRAS: Partial<
  Record<keyof Language['headings'], [chance: number, compose: (design: Design) => Block[]]>
> = {
  projects: [
    0.2,
    (design) =>
      asJobs(design, () => ({
        title: design.writer.fill(
          design.writer.random.pick(['{brand}', '{Knowledge} Platform', '{Noun} {Noun} App', '{title}']),
        ),
        company: design.writer.fill(
          design.writer.random.pick(['{technology}, {technology}', '{brand}', '{university}']),
        ),
      })),
  ],
  volunteering: [0.18, (design) => asJobs(design, () => ({ title: design.writer.write('volunteerRole') }))],
  publications: [
    0.08,
    (design) =>
      sentences(design, [
        '{surname}, {given} and {given} {surname}. "{Knowledge} and {knowledge}." Journal of {subject}, {year}',
        '{Knowledge} in {knowledge}, {acronym} {year}',
      ]),
  ],
  other: [
    0.5,
    (design) =>
      sentences(design, [
        '{sentence}',
        '{surname} Award, {employer}, {year}',
        'Member, {body}',
        '{subject}, {university} ({year})',
        '{area}:',
        '{university} ({year}-{year})',
        '{Knowledge}',
        'Dr. {given} {surname} ({year}-{year}): "{Knowledge}", now {title}, {university}',
        '{subject} ({degree} course, {d2} students)',
        '{title} of the Year {year}',
      ]),
  ],
  interests: [
    0.25,
    (design) =>
      chooseListLayout(design, 'other', true).layout(
        design.writer.random.times(2, 5, () => [{ text: design.writer.write('interest') }]),
      ),
  ],
  references: [0.15, references],
};

function asJobs(design: Design, change: () => { title: string; company?: string }): Block[] {
  const jobs = inventJobs(design.writer)
    .slice(0, 2)
    .map((job) => ({ ...job, ...change() }));
  return composeJobs({ ...design, isRunTogether: false }, jobs, 'other').blocks;
}

function sentences(design: Design, patterns: string[]): Block[] {
  const { writer } = design;
  const [usual, describe] = [writer.random.favour(patterns), chooseDescription(design, 'other')];
  return describe(
    writer.random.times(1, 8, () => writer.fill(writer.random.chance(0.7) ? usual : writer.random.pick(patterns))),
  );
}

function references({ writer, entrySpace }: Design): Block[] {
  const { random } = writer;
  if (random.chance(0.35)) return [plain('references', writer.write('onRequest'))];
  const isOneLine = random.chance(0.4);
  return random
    .times(1, 2, () => {
      const parts = [
        inventName(writer),
        writer.fill(`${inventTitle(writer)}, {employer}`),
        writer.write('phone'),
        writer.fill('{handle}@example.com'),
      ];
      return spaced(
        (isOneLine ? [parts.join(', ')] : parts).map((text) => plain('references', text)),
        entrySpace,
      );
    })
    .flat();
}
