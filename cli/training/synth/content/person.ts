import { fold } from '../../../../core/resume/text';
import { capitalise, list, titleCase } from '../random';
import { JOB_TITLES, US_STATE_CODES } from './vocabulary';
import type { Writer } from './writer';

/** Months since the year 0. An ongoing period has no end. */
export interface Months {
  start: number;
  end?: number;
}

export interface Job extends Months {
  title: string;
  company: string;
  location: string;
  bullets: string[];
}

export interface Course extends Months {
  degree: string;
  subject?: string;
  institution: string;
  location: string;
  grade?: string;
  notes: string[];
}

export interface Person {
  name: string;
  email: string;
  phone: string;
  handle: string;
  work: Job[];
  education: Course[];
}

const TODAY = 12 * 2026 + 6;

export function inventPerson(writer: Writer): Person {
  const { random } = writer;
  const name = inventName(writer);
  const parts = fold(name)
    .split(' ')
    .map((part) => part.replace(/[^a-z]/g, ''))
    .filter(Boolean);
  const [first = 'a', last = 'b'] = [parts[0], parts.at(-1)];
  const handle = random.pick([
    `${first}.${last}`,
    `${first}${last}`,
    `${first[0]}${last}${random.int(1, 99)}`,
    `${first}_${last[0]}`,
    writer.write('noun'),
    first,
  ]);
  const work = inventJobs(writer);
  return {
    name,
    email: `${handle}@example.${random.pick(['com', 'org', 'net'])}`,
    phone: writer.write('phone'),
    handle: handle.replace(/[._]/, '-'),
    work,
    education: inventCourses(writer, work.at(-1)?.start ?? TODAY),
  };
}

export function inventName(writer: Writer): string {
  const { random } = writer;
  const culture = writer.culture();
  const given = (): string => (random.chance(0.1) ? writer.invent() : random.pick(culture.givenNames));
  const surname = (): string => (random.chance(0.15) ? writer.invent() : random.pick(culture.surnames));
  return random.oneOf(
    [60, () => `${given()} ${surname()}`],
    [8, () => `${given()} ${given()} ${surname()}`],
    [8, () => `${given()} ${given()[0]}. ${surname()}`],
    [6, () => `${given()} ${surname()}-${surname()}`],
    [5, () => `${given()} ${surname()} ${surname()}`],
    [8, () => `${given()} ${random.pick(list('van, van der, von, de, de la, da, del, bin, El'))} ${surname()}`],
    [3, () => `${given()}-${given()} ${surname()}`],
    [2, () => `${given()} ${random.pick(["O'", 'Mc', 'al-'])}${surname()}`],
    [2, () => `${given()} ${surname()} ${random.pick(['Jr.', 'III', 'II'])}`],
    [4, given],
  );
}

export function inventTitle(writer: Writer): string {
  const { random } = writer;
  const anyTitle = (): string =>
    writer.language.code === 'en' ? random.favour(JOB_TITLES).title : writer.write('title');
  const base = random.oneOf([6, () => writer.write('title')], [2, () => writer.write('leader')], [1.5, anyTitle]);
  const note = random.chance(0.25) ? writer.write('titleNote') : '';
  return `${random.chance(0.2) ? `${writer.write('rank')} ` : ''}${base}${/^(?:,|\/\S|$)/.test(note) ? '' : ' '}${note}`;
}

export function inventPlace(writer: Writer): string {
  const { random, language } = writer;
  const [city, isEnglish] = [writer.write('city'), language.code === 'en'];
  return random.oneOf(
    [isEnglish ? 8 : 0.5, () => `${city}, ${random.pick(US_STATE_CODES)}`],
    [isEnglish ? 1 : 0, () => writer.fill(`${city}, {state}`)],
    [3, () => city],
    [2, () => writer.fill(`${city}, {homeCountry}`)],
    [
      1,
      () =>
        writer.fill(
          random.pick([`${city}, {country}`, `${city} ({country})`, `${city}, {state}, {homeCountry}`, '{country}']),
        ),
    ],
    [0.5, () => 'Remote'],
  );
}

export function inventJobs(writer: Writer): Job[] {
  const { random } = writer;
  const promotions = random.pick([0, 0, 0.3, 0.6]);
  const wordiness = random.pick([0, 1, 2, 2, 3, 3, 5, 7]);
  let month = TODAY - random.int(0, 30);
  let employer: Pick<Job, 'company' | 'location'> | undefined;
  return random.times(1, random.pick([3, 4, 6]), (i) => {
    if (!employer || !random.chance(promotions))
      employer = { company: writer.write('employer'), location: inventPlace(writer) };
    const end = i === 0 && random.chance(0.65) ? undefined : month;
    const start = (month -= random.int(3, 60));
    month -= random.int(0, 4);
    return {
      ...employer,
      title: inventTitle(writer),
      start,
      end,
      bullets: random.times(wordiness >> 1, wordiness, () => writer.write('sentence')),
    };
  });
}

function inventCourses(writer: Writer, before: number): Course[] {
  const { random } = writer;
  const notes = random.pick([0, 0, 0, 1, 2, 4]);
  let month = before + random.int(-6, 12);
  let college: Pick<Course, 'institution' | 'location'> | undefined;
  return random.times(1, 3, (i) => {
    const isSchool = random.chance(i > 0 ? 0.25 : 0.08);
    if (!college || isSchool || !random.chance(0.2))
      college = { institution: writer.write(isSchool ? 'school' : 'university'), location: inventPlace(writer) };
    const end = month;
    const start = (month -= random.int(10, 48));
    month -= random.int(2, 14);
    const subject = writer.fill(
      random.chance(0.25)
        ? random.pick([
            '{subject} and {subject}',
            '{subject}/{subject}',
            '{subject} & {subject}',
            '{subject} {subject}',
            '{Noun} and {subject}',
            '{Noun}, {Noun} and {subject}',
            '{Adjective} {subject}',
            '{Noun} {Noun}',
          ])
        : '{subject}',
    );
    return {
      ...college,
      degree: writer.write(isSchool ? 'schoolDegree' : 'degree'),
      subject: random.chance(isSchool ? 0.15 : 0.9) ? subject : undefined,
      grade: random.chance(0.2) ? writer.write('grade') : undefined,
      start,
      end,
      notes: random.times(0, notes, () => writer.write('studyNote')),
    };
  });
}

export function inventSkills(writer: Writer, count: number, wordiness: number, technical: number): string[] {
  const { random, language, profession } = writer;
  const isEnglish = language.code === 'en';
  const recase = random.pick([capitalise, capitalise, capitalise, titleCase, (text: string) => text]);
  const skills = random.times(count, count, () =>
    random.oneOf(
      [isEnglish ? 4 : 1, () => random.pick(profession.skills)],
      [isEnglish ? 3 : 6, () => writer.write('skill')],
      [technical, () => writer.write('technology')],
      [isEnglish ? 3 : 0, () => writer.write('knowledge')],
      [isEnglish ? wordiness : 0, () => writer.write('wordySkill')],
      [
        1,
        () =>
          writer.fill(
            random.pick([
              '{acronym}',
              '{brand}',
              '{brand} {d2}',
              '{noun}',
              '{noun} {noun}',
              '{technology} {year}',
              '{brand} {d2}/{year}',
              '{d2}% {noun}',
              'e{brand}',
              'i{acronym}',
              '{Noun}s',
              '{Noun}- and {noun}-oriented',
              'Advanced {technology}',
            ]),
          ),
      ],
    ),
  );
  return [...new Set(skills.map((skill) => recase(skill.replaceAll(',', ''))))];
}
