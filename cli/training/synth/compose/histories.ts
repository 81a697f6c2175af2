import type { Role, Tag } from '../../../../core/reader/labels';
import { PRESENT } from '../../../../core/resume/dates';
import type { Claim, Entry } from '../../../../core/resume/schema';
import type { Course, Job } from '../content/person';
import { type Block, type Paragraph, paragraphsOf, type Piece, plain, spaced } from '../sheet';
import type { Design } from './design';
import { chooseEntryLayout } from './entry-layout';
import { chooseSentenceLayout } from './sentence-layout';

/** A section's blocks, and the entries that they show. */
export interface Composed {
  blocks: Block[];
  entries: Entry<Claim>[];
}

type Values = Partial<Record<string, string>>;

function entryOf(values: Values, bullets: string[] = []): Entry<Claim> {
  const stated = Object.entries(values).filter(([, value]) => value);
  return {
    ...Object.fromEntries(stated.map(([field, value]) => [field, { value }])),
    bullets: bullets.map((value) => ({ value })),
  };
}

/** Each value as its pieces, after its label where the resume is set out as a form. */
function tagged(values: Values, labels: Values, untagged?: string): Partial<Record<string, Piece[]>> {
  const piecesOf = (field: string, text: string): Piece[] => [
    { text: labels[field] ? `${labels[field]}: ` : '' },
    { text, tag: field === untagged || field === 'note' ? undefined : (field as Tag) },
  ];
  return Object.fromEntries(
    Object.entries(values).flatMap(([field, text]) => (text ? [[field, piecesOf(field, text)]] : [])),
  );
}

function chooseLabels(
  { writer: { random, language }, isRunTogether }: Design,
  fields: (keyof Design['writer']['language']['labels'])[],
): Values {
  return !isRunTogether && random.chance(0.04)
    ? Object.fromEntries(fields.map((field) => [field, random.pick(language.labels[field])]))
    : {};
}

const placeholderPlace = ({ writer: { random } }: Design): string | undefined =>
  random.favour([
    'City , State',
    'City , State',
    'City , State , USA',
    undefined,
    'City',
    'State',
    'City , State , United States',
  ]);

export function chooseDescription(
  { writer: { random }, bullet }: Design,
  role: Role,
): (sentences: string[]) => Paragraph[] {
  const [form, stop] = [
    random.oneOf([7, () => 'bullets'], [2, () => 'prose'], [1, () => 'lines']),
    random.pick(['', '.']),
  ];
  const space = random.pick([0, 0, 0, 0.5]);
  return (sentences) =>
    form === 'prose' && sentences.length > 0
      ? [plain(role, `${sentences.join('. ')}.`)]
      : sentences.map((sentence) =>
          plain(role, sentence + stop, { bullet: form === 'bullets' ? bullet : undefined, space }),
        );
}

/** Projects and volunteering are set as jobs are, under the role `other`. */
export function composeJobs(design: Design, jobs: Job[], part: 'work' | 'other' = 'work'): Composed {
  const { writer, isRunTogether } = design;
  const { random, language } = writer;
  const head: Role = part === 'work' ? 'work head' : 'other';
  const groupsByEmployer =
    !isRunTogether && jobs.some((job, i) => job.company === jobs[i - 1]?.company) && random.chance(0.6);
  const hasPlaces = random.chance(isRunTogether ? 0.9 : 0.6);
  const hasPlaceholders = isRunTogether && random.chance(0.7);
  const order = random.favour([
    ['title', 'company', 'location'],
    ['company', 'location', 'title'],
    ['company', 'title', 'location'],
    ['title', 'location', 'company'],
  ]);
  const note =
    !isRunTogether && random.chance(0.1)
      ? random.pick(['{employmentType}', '{digit} years {digit} months', '{digit} yrs {digit} mos'])
      : undefined;
  const isNarrated =
    language.code === 'en' && part === 'work' && !isRunTogether && !groupsByEmployer && random.chance(0.05);
  const layout = isNarrated
    ? chooseSentenceLayout(design)
    : chooseEntryLayout(design, [...order, 'note'], { 'title company': language.at });
  const employerLayout = chooseEntryLayout(design, ['company', 'location']);
  const [labels, describe] = [chooseLabels(design, ['title', 'company', 'period']), chooseDescription(design, part)];
  const [noteChance, datesEmployer, groupsAll] = [
    random.pick([0, 0, 0, 0.3, 1]),
    random.chance(0.3),
    random.chance(0.6),
  ];
  const describesEmployers = language.code === 'en' && random.chance(0.2);
  const stacksDates = isRunTogether && random.chance(0.12);
  const jobNote = random.favour(language.lists.jobNote);

  const entries: Entry<Claim>[] = [];
  const blocks = jobs.flatMap((job, i) => {
    const company = hasPlaceholders ? 'Company Name' : job.company;
    const location = hasPlaceholders
      ? placeholderPlace(design)
      : hasPlaces && random.chance(0.95)
        ? job.location
        : undefined;
    const season =
      language.code === 'en' && job.end !== undefined && !stacksDates && random.chance(0.03)
        ? String(Math.floor(job.start / 12))
        : undefined;
    const period = season ?? (random.chance(0.98) ? design.period(job) : undefined);
    const dates = season
      ? { start: season, end: season }
      : period && {
          start: design.date(job.start).value,
          end: job.end === undefined ? PRESENT : design.date(job.end).value,
        };
    entries.push(entryOf({ title: job.title, company, location, ...dates }, job.bullets));

    const sameEmployer = jobs.filter((other) => other.company === job.company);
    const isGrouped = groupsByEmployer && (groupsAll || sameEmployer.length > 1);
    const fields = tagged(
      { title: job.title, period, note: note && writer.fill(note), ...(!isGrouped && { company, location }) },
      labels,
    );
    if (season) fields.period?.splice(1, 0, { text: random.pick(['Summer ', 'Spring ', 'Fall ', '']) });
    const body = [
      ...(random.chance(noteChance)
        ? [{ ...plain(part, ''), pieces: [{ text: writer.fill(jobNote), ...design.emphasis() }] }]
        : []),
      ...describe(job.bullets),
    ];
    const stack = stacksDates && period ? stacked(design, job, head) : [];
    const own = [
      ...stack,
      ...spaced(
        layout(stack.length > 0 ? { ...fields, period: undefined } : fields, head, body),
        stack.length > 0 ? 0 : design.entrySpace,
      ),
    ];
    for (const paragraph of paragraphsOf(own)) if (paragraph.entry) paragraph.entry = job;
    if (isRunTogether && random.chance(0.08))
      paragraphsOf(own)
        .findLast(({ entry }) => entry)
        ?.pieces.push({ text: ` ${writer.write('sentence')}.` });
    if (!isGrouped || jobs[i - 1]?.company === job.company) return own;
    const tenure = datesEmployer
      ? design.period({ start: sameEmployer.at(-1)?.start ?? job.start, end: job.end })
      : undefined;
    const blurb = describesEmployers ? [plain(part, writer.write('employerNote'))] : [];
    return [...employerLayout(tagged({ company, location, period: tenure }, {}), head, blurb), ...spaced(own, 0)];
  });
  if (part === 'work' && !isRunTogether && !isNarrated && random.chance(0.04)) {
    blocks.push(
      ...layout(
        tagged(
          { title: writer.write('careerBreak'), period: design.period({ start: 24_000, end: 24_020 }) },
          {},
          'title',
        ),
        head,
        [],
      ),
    );
  }
  return { blocks, entries };
}

/** A period's two ends, one under the other. */
function stacked(design: Design, job: Job, role: Role): Block[] {
  const line = (text: string, tag?: Tag): Paragraph => ({ role, entry: job, pieces: [{ text, tag }] });
  const through = design.entrySpace > 0 ? [line('to')] : [];
  return spaced(
    [
      line(design.date(job.start).text, 'period'),
      ...through,
      line(job.end ? design.date(job.end).text : 'Current', 'period'),
    ],
    design.entrySpace,
  );
}

export function composeCourses(design: Design, courses: Course[]): Composed {
  const { writer, isRunTogether } = design;
  const { random, language } = writer;
  const order = random.favour([
    ['degree', 'subject', 'institution', 'location'],
    ['institution', 'location', 'degree', 'subject'],
    ['institution', 'degree', 'subject', 'location'],
    ['institution', 'location', 'subject', 'degree'],
    ['subject', 'degree', 'institution', 'location'],
    ['degree', 'institution', 'subject', 'location'],
  ]);
  const layout = chooseEntryLayout(design, [...order, 'grade', 'note'], {
    'degree subject': language.in,
    'subject institution': language.at,
  });
  const labels: Values = {
    ...chooseLabels(design, ['degree', 'subject', 'institution']),
    grade: random.favour(language.labels.grade),
  };
  if (random.chance(0.08)) labels.subject = random.pick(language.labels.subject);
  const isLone = random.chance(isRunTogether ? 0.95 : 0.4);
  const showsYearOnly = isLone && random.chance(0.6);
  if (isLone && !isRunTogether && random.chance(0.2)) labels.period = random.pick(language.labels.graduated);
  const [datedChance, hasPlaces, hasPlaceholders] = [
    random.favour([1, 1, 0.7, 0]),
    random.chance(0.55),
    isRunTogether && random.chance(0.8),
  ];
  const groupsBySchool = order[0] === 'institution' && !isRunTogether && random.chance(0.5);
  const describe = chooseDescription(design, 'education');

  const entries: Entry<Claim>[] = [];
  const blocks = courses.flatMap((course, i) => {
    const { institution, grade } = course;
    const subject = random.chance(0.05) ? course.subject?.toLowerCase() : course.subject;
    const degree = !subject || random.chance(isRunTogether ? 0.8 : 0.96) ? course.degree : undefined;
    const location = hasPlaceholders ? placeholderPlace(design) : hasPlaces ? course.location : undefined;
    const year = String(Math.floor((course.end ?? 0) / 12));
    const end = showsYearOnly ? { text: year, value: year } : design.date(course.end ?? 0);
    const period = random.chance(datedChance) ? (isLone ? end.text : design.period(course)) : undefined;
    entries.push(
      entryOf({
        degree,
        subject,
        institution,
        grade,
        ...(period && { start: isLone ? undefined : design.date(course.start).value, end: end.value }),
      }),
    );

    const isGrouped = groupsBySchool && courses[i - 1]?.institution === institution;
    // Builders print the subject once more, and let the notes run on.
    const afterthoughts = isRunTogether
      ? [random.chance(0.4) && subject, random.chance(0.25) && writer.write('studyNote')]
      : [random.chance(0.05) && writer.write('studyNote')];
    const note = afterthoughts.filter(Boolean).join(' ');
    return layout(
      tagged(
        { degree, subject, grade, period, note, ...(!isGrouped && { institution, location }) },
        labels,
        'location',
      ),
      'education head',
      describe(course.notes),
    );
  });
  return { blocks, entries };
}
