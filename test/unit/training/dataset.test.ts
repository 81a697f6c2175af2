import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { split } from '@/cli/training/dataset/split';
import { DEPARTMENTS } from '@/core/resume/departments';
import { folderWith, mslef } from '../../support/cli';
import { DEMO_PDF, parseDemo } from '../../support/resumes';
import { RIGHT, startGateway, streamed } from '../../support/scripted-server';

const pdf = readFileSync(DEMO_PDF);
const read = (...path) => readFileSync(join(...path), 'utf8');
const examplesIn = (out) =>
  read(out, 'examples/train.jsonl')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line))
    .map(({ prompt, completion }) => ({ prompt: prompt[0].content, reply: JSON.parse(completion[0].content) }));
const inOrder = (a, b) => a.localeCompare(b);
const GOLD = {
  basics: RIGHT.contact,
  work: [
    { name: 'Quillfeather Foods', position: 'Logistics Manager', startDate: '2021-03', endDate: 'present' },
    { name: 'Brackenridge Supply', position: 'Supply Chain Analyst', startDate: '2017-06', endDate: '2021-02' },
  ],
  education: [
    {
      institution: 'Alder Ridge University',
      studyType: 'Bachelor of Science',
      area: 'Economics',
      startDate: '2013',
      endDate: '2017',
    },
  ],
  skills: RIGHT.skills.skills.map((name) => ({ name })),
  meta: { department: 'SALES' },
};
const labelled = (gold = GOLD) => folderWith({ 'cv.pdf': pdf, 'cv.gold.json': JSON.stringify(gold) });

async function datasetOf(folder, ...options) {
  const out = folderWith();
  return { out, ...(await mslef(['dataset', folder, '--out', out, ...options])) };
}

test.each(['segments', 'paper'])('the prompts are those that the pipeline sends under %s', async (method) => {
  const gateway = await startGateway(({ topic }) => (topic === 'all' && RIGHT.contact) || undefined);
  await parseDemo({ method, gateway: { url: gateway.url }, models: [{ name: 'one', weight: 1 }] });
  const { out } = await datasetOf(labelled(), '--method', method);
  expect(
    examplesIn(out)
      .map(({ prompt }) => prompt)
      .toSorted(inOrder),
  ).toEqual(gateway.requests.map(({ prompt }) => prompt).toSorted(inOrder));
});

test("a target has the document's words, and the lines of each description", async () => {
  const replies = examplesIn((await datasetOf(labelled())).out).map(({ reply }) => reply);
  expect(replies).toEqual(expect.arrayContaining([RIGHT.contact, RIGHT.skills, RIGHT.education, RIGHT.rest]));
  expect(replies.find(({ work }) => work).work).toEqual(RIGHT.work.work);
});

test('an example that is too long, unlabelled or wrongly labelled is reported and left out', async () => {
  const gold = { ...GOLD, basics: { ...GOLD.basics, name: 'Someone Else' }, skills: undefined };
  const { out, stdout } = await datasetOf(labelled(gold), '--max-tokens', '250');
  expect(stdout).toContain('left-out.txt says why');
  expect(read(out, 'left-out.txt')).toMatch(
    /work example: about \d+ tokens.*\n.*no label for skills\n.*name is not in the text/,
  );
  expect(examplesIn(out).map(({ reply }) => reply)).toContainEqual(RIGHT.education);
});

test('a copy is dropped, one person stays in one split, and a seed gives the same split', async () => {
  const folder = folderWith();
  await mslef(['synth', '--count', '20', '--out', folder]);
  const lines = read('test/samples/resume.txt');
  for (const [name, text] of Object.entries({
    a: lines,
    b: `${lines}\n`,
    c: `${lines.slice(0, 150)}\n${'Tended bees. '.repeat(3)}`,
  })) {
    writeFileSync(join(folder, `${name}.txt`), text);
    copyFileSync(join(labelled(), 'cv.gold.json'), join(folder, `${name}.gold.json`));
  }
  const splitsOf = ({ out }) =>
    ['train', 'validation', 'test'].map((name) =>
      readdirSync(join(out, name)).filter((file) => !file.endsWith('.json')),
    );
  const [first, again, other] = await Promise.all(['1', '1', '2'].map((seed) => datasetOf(folder, '--seed', seed)));
  expect(read(first.out, 'left-out.txt')).toMatch(/b\.txt: nearly the same as .*a\.txt/);
  expect(splitsOf(first).flat()).toHaveLength(22);
  expect(splitsOf(first).find((files) => files.includes('a.txt'))).toContain('c.txt');
  expect(splitsOf(again)).toEqual(splitsOf(first));
  expect(splitsOf(other)).not.toEqual(splitsOf(first));
});

test('a resume stays in its split when others are added, and of two copies the labelled one stays', async () => {
  const [folder, out] = [
    folderWith({ 'a.pdf': pdf, 'b.pdf': pdf, 'b.gold.json': JSON.stringify(GOLD), 'settings.json': '{}' }),
    folderWith(),
  ];
  const splitsAt = async (count) => {
    await mslef(['synth', '--count', count, '--out', folder]);
    expect((await mslef(['dataset', folder, '--out', out])).status).toBe(0);
    return JSON.parse(read(out, 'splits.json'));
  };
  const before = await splitsAt('12');
  expect(await splitsAt('15')).toMatchObject(before);
  expect(read(out, 'left-out.txt')).toMatch(/a\.pdf: nearly the same as .*b\.pdf/);
});

test('each profession and each format is split 80/10/10', () => {
  const people = Array.from({ length: 1200 }, (_, i) => [
    { gold: { meta: { department: DEPARTMENTS[i % 24] } }, document: { format: i % 5 ? 'pdf' : 'docx' } },
  ]);
  const { validation, test: held } = split(people, 1);
  for (const part of [validation, held]) {
    expect(Math.abs(part.length - 120)).toBeLessThanOrEqual(1);
    expect(Math.abs(part.filter(({ document }) => document.format === 'docx').length - 24)).toBeLessThanOrEqual(1);
    for (const department of DEPARTMENTS)
      expect(Math.abs(part.filter(({ gold }) => gold.meta.department === department).length - 5)).toBeLessThanOrEqual(
        1,
      );
  }
});

test("a teacher's labels are grounded and marked, and a run that failed goes on without asking twice", async () => {
  let isDown = true;
  const teacher = await startGateway(({ topic }) => {
    if (topic === 'skills') return isDown ? streamed('   ') : { skills: ['SQL', 'Juggling'] };
    return topic === 'contact' ? { ...RIGHT.contact, name: 'Someone Else' } : undefined;
  });
  const [folder, out] = [folderWith({ 'cv.pdf': pdf }), folderWith()];
  const run = () => mslef(['dataset', folder, '--out', out, '--teacher', teacher.url], { MSLEF_TEACHER_KEY: 'secret' });
  expect(await run()).toMatchObject({ status: 1, stderr: expect.stringContaining('not the JSON') });
  isDown = false;
  expect((await run()).status).toBe(0);
  expect(teacher.requests.map(({ topic }) => topic).toSorted(inOrder)).toEqual([
    'contact',
    'education',
    'rest',
    'skills',
    'skills',
    'work',
  ]);
  expect(teacher.requests[0].headers.authorization).toBe('Bearer secret');
  const gold = JSON.parse(read(out, 'train/cv.gold.json'));
  expect(gold.basics).not.toHaveProperty('name');
  expect(gold).toMatchObject({
    basics: { email: RIGHT.contact.email },
    skills: [{ name: 'SQL' }],
    meta: { labelledBy: 'model', model: 'deepseek-flash' },
  });
});

test('a corrected export is input', async () => {
  const exported = JSON.parse((await mslef(['parse', DEMO_PDF])).stdout);
  exported.skills = exported.skills.slice(0, 2);
  const { out } = await datasetOf(folderWith({ 'cv.json': JSON.stringify(exported) }));
  expect(examplesIn(out).map(({ reply }) => reply)).toContainEqual({ skills: ['Route planning', 'SQL'] });
});

test('a bad label is named, and a folder with other files in it is not written to', async () => {
  const wrong = await datasetOf(labelled({ ...GOLD, work: [{ startDate: 'March' }] }));
  expect(wrong).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('cv.gold.json: work.0.startDate: must be YYYY'),
  });
  const out = folderWith({ 'train/notes.txt': 'mine' });
  expect((await mslef(['dataset', labelled(), '--out', out])).stderr).toContain('holds other files');
  expect(read(out, 'train/notes.txt')).toBe('mine');
});
