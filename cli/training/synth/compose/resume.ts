import type { Part } from '../../../../core/reader/labels';
import type { Claim, Resume } from '../../../../core/resume/schema';
import { ENGLISH } from '../content/english';
import type { Language } from '../content/language';
import { inventPerson } from '../content/person';
import { type Block, type Paragraph, plain, type Sheet, spaced } from '../sheet';
import { composeContact } from './contact';
import type { Design } from './design';
import { EXTRAS } from './extras';
import { chooseDescription, composeCourses, composeJobs } from './histories';
import { composeCertifications, composeLanguages, composeProfiles, composeSkills } from './lists';

type Kind = keyof Language['headings'];

interface Section {
  part: Part;
  heading?: string;
  blocks: Block[];
  /** Its usual place, from the top. */
  place: number;
}

const claims = (values: string[]): Claim[] => [...new Set(values)].map((value) => ({ value }));

/** A fictional person's resume, and exactly what it states. */
export function composeResume(design: Design): { sheet: Sheet; truth: Resume<Claim> } {
  const { writer, hasTables, isRunTogether } = design;
  const { random } = writer;
  const person = inventPerson(writer);
  const hasSidebar = hasTables && !isRunTogether && random.chance(0.22);
  // A template's headings stay in English when it is filled in another language.
  const { headings } = random.chance(0.15) ? ENGLISH : writer.language;
  const section = (kind: Kind, part: Part, blocks: Block[], place: number): Section => ({
    part,
    heading: random.favour(headings[kind]),
    blocks,
    place: place + random.int(0, 25) / 10,
  });

  const detailsAside = hasSidebar && random.chance(0.7);
  const contact = composeContact(design, person, detailsAside);
  const summary = random.times(1, 3, () => writer.write('summary'));
  const work = composeJobs(design, random.chance(0.97) ? person.work : []);
  const studiesAside = hasSidebar && random.chance(0.4);
  const education = composeCourses({ ...design, isAside: studiesAside }, random.chance(0.96) ? person.education : []);
  const splitsSkills = hasSidebar && random.chance(0.35);
  const skills = random.times(random.chance(0.9) ? 1 : 0, splitsSkills ? 3 : isRunTogether ? 2 : 1, () =>
    composeSkills(design, hasSidebar, !splitsSkills),
  );
  const languages = random.chance(0.35) ? composeLanguages(design, hasSidebar) : undefined;
  const certifications = random.chance(0.3) ? composeCertifications(design) : undefined;

  const profile = section(
    'summary',
    'summary',
    random.chance(0.8) ? [plain('summary', `${summary.join('. ')}.`)] : chooseDescription(design, 'summary')(summary),
    -3,
  );
  if (!isRunTogether && random.chance(0.2)) profile.heading = undefined;
  const hasSummary = random.chance(0.7);
  const studies = section('education', 'education', education.blocks, random.chance(0.2) ? 0 : 3);
  const short = [
    ...(studiesAside ? [studies] : []),
    ...skills.map(({ blocks }, i) => ({
      ...section('skills', 'skills', blocks, i === 0 && random.chance(0.35) ? -1 : 4),
      ...(splitsSkills && {
        heading: writer.fill(random.pick(['{skillGroup}', '{skillGroup}', '{area}', '{Noun}'])),
        place: 4,
      }),
    })),
    section(
      'contact',
      'contact',
      !isRunTogether && random.chance(0.06) ? composeProfiles(design, person.handle) : [],
      -2,
    ),
    section('languages', 'languages', languages?.blocks ?? [], 6),
    section('certifications', 'certifications', certifications?.blocks ?? [], 4),
  ];
  const long = [
    ...(hasSummary ? [profile] : []),
    section('work', 'work', work.blocks, 1),
    ...(studiesAside ? [] : [studies]),
    ...Object.entries(EXTRAS).flatMap(([kind, [chance, compose]]) =>
      random.chance(chance)
        ? section(
            kind as Kind,
            kind === 'references' ? kind : 'other',
            compose(design),
            kind === 'references' ? 9 : kind === 'other' ? random.pick([0, 6]) : 4.5,
          )
        : [],
    ),
  ];
  // A heading that no list has most often opens a section with none of the fields.
  for (const each of long)
    if (each.part === 'other' && random.chance(0.3))
      each.heading = writer.fill(
        random.pick(['{Noun}', '{Noun}s', '{Noun}s & {Noun}s', '{Adjective} {Noun}s', '{area}']),
      );
  const details = section('contact', 'contact', contact.details, detailsAside || random.chance(0.85) ? -9 : 12);
  if (details.place < 0 && random.chance(detailsAside || contact.isForm ? 0.3 : 0.88)) details.heading = undefined;

  const set = chooseSectionLayout(design, hasSidebar);
  const blocks = hasSidebar
    ? withSidebar(
        design,
        [...contact.title, ...(detailsAside ? [] : set([details]))],
        set(detailsAside ? [details, ...short] : short),
        set(long),
      )
    : [...contact.title, ...set([details, ...short, ...long])];
  const basics = { ...contact.basics, department: writer.department };
  return {
    sheet: {
      blocks,
      font: design.isFlat && !isRunTogether ? random.pick(['mono', 'sans']) : random.pick(['sans', 'serif']),
      size: random.int(9, 11),
      margin: random.int(30, 70),
    },
    truth: {
      basics: Object.fromEntries(Object.entries(basics).map(([field, value]) => [field, { value }])),
      work: work.entries,
      education: education.entries,
      skills: claims(skills.flatMap((each) => each.skills)),
      languages: claims(languages?.languages ?? []),
      certifications: claims(certifications?.certifications ?? []),
    },
  };
}

function chooseSectionLayout(
  { writer: { random }, isFlat, isRunTogether, hasTables }: Design,
  hasSidebar: boolean,
): (sections: Section[]) => Block[] {
  const style = isFlat ? {} : { bold: random.chance(0.75), size: random.pick([1, 1.1, 1.2, 1.4]) };
  const [isCapitals, mark] = [!isRunTogether && random.chance(0.5), !isRunTogether && random.chance(0.1) ? ':' : ''];
  const bullet = !isFlat && random.chance(0.04) ? '•' : undefined;
  const inMargin = hasTables && !hasSidebar && !isRunTogether && random.chance(0.1);
  const [centred, space, spaceAfter] = [
    !inMargin && random.chance(0.1),
    isRunTogether ? random.pick([0, 0.8]) : 1,
    random.pick([0, 0, 0.5]),
  ];
  return (sections) =>
    sections
      .filter(({ blocks }) => blocks.length > 0)
      .toSorted((a, b) => a.place - b.place)
      .flatMap(({ part, heading, blocks }): Block[] => {
        if (!heading) return spaced(blocks, spaceAfter);
        const title: Paragraph = {
          role: `${part} heading`,
          bullet,
          pieces: [{ text: (isCapitals ? heading.toUpperCase() : heading) + mark, ...style }],
          centred,
        };
        return spaced(
          inMargin
            ? [
                {
                  cells: [
                    { share: 0.22, blocks: [title] },
                    { share: 0.78, blocks },
                  ],
                },
              ]
            : [title, ...spaced(blocks, spaceAfter)],
          space,
        );
      });
}

function withSidebar({ writer: { random } }: Design, title: Block[], aside: Block[], main: Block[]): Block[] {
  const share = random.int(26, 36) / 100;
  const titleIn = random.pick(['top', 'top', 'main', 'aside']);
  const cells = [
    { share, blocks: titleIn === 'aside' ? [...title, ...aside] : aside },
    { share: 1 - share, blocks: titleIn === 'main' ? [...title, ...main] : main },
  ];
  return [...(titleIn === 'top' ? title : []), { cells: random.chance(0.65) ? cells : cells.toReversed() }];
}
