import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { host } from '@/cli/host';
import { judge } from '@/cli/training/reader/fit-calibration';
import { generate } from '@/cli/training/synth/generate';
import { readDocument } from '@/core/document/read';
import { loadModel } from '@/core/reader/model/model';
import { readResume } from '@/core/reader/reader';
import { parse, values } from '../support/resumes';

/** " / " stands for a line break. */
const read = async (text) => values((await parse(text.replaceAll(' / ', '\n'))).resume);

test('a promotion is a second job at the same employer', async () => {
  const { work } = await read(
    'Experience / Larkfield Freight / Operations Manager, Mar 2022 - Present / Dispatcher, Jun 2019 - Feb 2022',
  );
  expect(work).toMatchObject([
    { company: 'Larkfield Freight', title: 'Operations Manager', start: '2022-03', end: 'present' },
    { company: 'Larkfield Freight', title: 'Dispatcher', start: '2019-06', end: '2022-02' },
  ]);
});

test('the summary is not the name', async () => {
  const { basics, work } = await read(
    'Odile Marchetti / odile@example.org / Summary / Curious Product Builder / Experience / Tern Labs / Product Lead / 2020 - 2023',
  );
  expect([basics.name, work]).toMatchObject(['Odile Marchetti', [{ company: 'Tern Labs', title: 'Product Lead' }]]);
});

test('a job title above the name is not the name', async () => {
  expect((await read('Backend Trainee / Tomas Okonkwo / tomas@example.org')).basics).toMatchObject({
    name: 'Tomas Okonkwo',
    headline: 'Backend Trainee',
  });
});

test.each([
  ['+44 20 7946 0321', '+44 20 7946 0321'],
  ['020 7946 0321', '020 7946 0321'],
  ['+1 123 000 0321', '+1 1230000321'],
])('the phone %s keeps its country, or its lack of one', async (written, phone) => {
  expect((await read(`Imogen Achebe / ${written}`)).basics).toMatchObject({ name: 'Imogen Achebe', phone });
});

test("a referee's details are not the candidate's", async () => {
  const { basics } = await read(
    'Ines Holloway / Experience / Welder, Harrow Tank, 2019 - 2022 / References / Dale Prentiss, Foreman / dale@example.org / 419-555-0108',
  );
  expect([basics.name, basics.email, basics.phone]).toEqual(['Ines Holloway', undefined, undefined]);
});

test('what forms ask for is read too', async () => {
  const resume = await read(
    [
      'Dr. Joost van den Akker, PhD / 12 Quarry Road, Dayton, OH 45402, United States / joost@example.org | github.com/jvda | https://jvda.example.org',
      'Education / MSc in Physics, University of Dayton, 2012–14 / GPA: 3.8',
      'Languages / Dutch (Native), English (Fluent) / Certifications / AWS Certified Solutions Architect, 2021',
    ].join(' / '),
  );
  expect(resume).toMatchObject({
    basics: {
      name: 'Joost van den Akker',
      street: '12 Quarry Road',
      city: 'Dayton',
      region: 'OH',
      postalCode: '45402',
      country: 'United States',
      github: 'https://github.com/jvda',
      website: 'https://jvda.example.org',
    },
    education: [{ degree: 'MSc', subject: 'Physics', grade: '3.8', start: '2012', end: '2014' }],
    languages: ['Dutch', 'English'],
    certifications: ['AWS Certified Solutions Architect'],
  });
});

test.each([
  [
    'a job advert',
    'Senior Data Analyst / Larkfield Freight, Chicago / We are looking for an analyst. You will own our pricing model. / Experience / 3 years with SQL / Skills / SQL, Python / How to apply / Write to Dana Whitlock, jobs@example.org, by March 2027',
  ],
  [
    'an invoice',
    'Harrow Tank Works / billing@example.org / 419-555-0110 / Invoice No. 2041 / Bill to: Ines Holloway / Due date: 14 March 2027 / Subtotal 400.00 / Amount due 480.00',
  ],
  ['a login page', 'Talent Desk / Sign in / Email / Password / Forgot your password? / support@example.org'],
  [
    'a cover letter',
    'Ines Holloway / ines@example.org / Dear Ms Whitlock, / I have welded pressure vessels since 2019 and would like to join you. / Sincerely, / Ines Holloway',
  ],
  ['a menu', 'Harbour Grill / 419-555-0110 / Soup 4.50 / Grilled trout 14.00'],
  ['a paper', 'Cracks in Welds / Ines Holloway / ines@example.org / Abstract / We measure them. / 1. Introduction'],
  ['a plain invoice', 'Invoice / Ines Holloway / ines@example.org / Gate repair $90 / Total $90'],
  ['a recipe', 'Tomato Soup / Chop two onions. / Simmer for twenty minutes.'],
])('%s is no resume, and gives no person', async (_, text) => {
  await expect(read(text)).rejects.toThrow('does not look like a resume');
});

const JOB = 'Experience / Welder, Harrow Tank, 2019 - 2022';

test.each([
  [
    'after a cover note',
    `Dear Ms Whitlock, / You will find my details below. / Sincerely, / Ines Holloway / ines@example.org / ${JOB}`,
  ],
  [
    'with the words of a login page',
    'Ines Holloway / ines@example.org / Experience / Software Engineer, Tern Labs / - Rewrote the sign in form and the privacy policy banner',
  ],
  ['of a student', 'Ines Holloway / Walks dogs at weekends / Final-year student, Fenwick College'],
])('a short resume %s is one', async (_, text) => {
  await expect(read(text)).resolves.toHaveProperty('basics');
});

test.each(['Passport no. 604118273', 'Service number: 604118273'])('%s does not beat the phone', async (line) => {
  expect((await read(`Ines Holloway / ${line} / Phone: 419-555-0108 / ${JOB}`)).basics.phone).toBe('419-555-0108');
});

test.each([
  ['Name: Suharti', 'Suharti'],
  ['Med Karim Jebali', 'Med Karim Jebali'],
])('the name in %s', async (line, name) => {
  expect((await read(`${line} / hello@example.org / ${JOB}`)).basics.name).toBe(name);
});

test('a name in display type wins over an address above it', async () => {
  const html =
    '<p>Corso Dante 7<p style="font-size:30px">Livia Dall’Orto<p>livia@example.org<h3>Experience</h3>Welder, Harrow Tank, 2019 - 2022';
  const { resume } = readResume(await readDocument(Buffer.from(`<html>${html}`), host), await loadModel(host));
  expect(resume.basics.name?.value).toBe('Livia Dall’Orto');
});

test.each([
  ['in a sentence', '- Worked as Welder at Harrow Tank Works from May 2019 to June 2022.'],
  [
    'under a note on its employer',
    'Harrow Tank Works, May 2019 - June 2022 / A maker of boilers with 300 employees. / Welder / - Welded pressure vessels',
  ],
  ['with its place in brackets', 'Welder at Harrow Tank Works (Dayton), May 2019 - June 2022'],
])('a job %s is read whole', async (_, job) => {
  expect(await read(`Ines Holloway / ines@example.org / Experience / ${job}`)).toMatchObject({
    work: [{ title: 'Welder', company: 'Harrow Tank Works', start: '2019-05', end: '2022-06' }],
    education: [],
  });
});

test('square bullets part skills, and so does the end of their line', async () => {
  const { skills } = await read(
    `Ines Holloway / ${JOB} / Skills / Teamwork ▪ Rigging ▪ Blueprint Reading / Quality Control ▪ Brazing ▪ Soldering`,
  );
  expect(skills).toEqual(['Teamwork', 'Rigging', 'Blueprint Reading', 'Quality Control', 'Brazing', 'Soldering']);
});

test.each([
  ['Sales, Marketing, Negotiation', ['Sales', 'Marketing', 'Negotiation']],
  ['Teaching; Mentoring; Excel', ['Teaching', 'Mentoring', 'Excel']],
  ['Design, Tools: Figma, Sketch', ['Figma', 'Sketch']],
])('a trade that opens a list is a skill, unless it is a label: %s', async (line, expected) => {
  expect((await read(`Ines Holloway / ${JOB} / Skills / ${line}`)).skills).toEqual(expected);
});

test('accuracy and confidence hold on generated resumes of a seed that training never sees', async () => {
  const model = await loadModel(host);
  const tally = { right: 0, read: 0, stated: 0 };
  const sure = [];
  for (let index = 0; index < 200; index++) {
    const { bytes, truth } = await generate(987, index);
    const { resume } = readResume(await readDocument(bytes, host), model);
    const { outcomes, stated } = judge(resume, truth);
    tally.right += outcomes.filter(({ isRight }) => isRight).length;
    tally.read += outcomes.length;
    tally.stated += stated;
    sure.push(...outcomes.filter(({ confidence }) => confidence >= 0.9));
  }
  expect((2 * tally.right) / (tally.read + tally.stated)).toBeGreaterThan(0.95);
  expect(sure.filter(({ isRight }) => isRight).length / sure.length).toBeGreaterThan(0.98);
  expect(sure.length / tally.read).toBeGreaterThan(0.8);
});

test.each([12, 48])('%i points that each end in a year stay with their job', async (count) => {
  const points = '- Won the regional safety award, 2020 / '.repeat(count);
  const text = readFileSync('test/samples/resume.txt', 'utf8').replace('- Renegotiated', `${points}$&`);
  expect((await read(text)).work.map(({ bullets }) => bullets.length)).toEqual([count + 2, 1]);
});
