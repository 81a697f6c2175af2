import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import jsonResume from '@jsonresume/schema';
import { expect, test, vi } from 'vitest';
import { parseSettings, toSettingsFile } from '@/core/ensemble/settings';
import { folderWith, mslef } from '../support/cli';
import { DEMO_PDF } from '../support/resumes';
import { startGateway, stoppedGateway } from '../support/scripted-server';

const pdf = readFileSync(DEMO_PDF);
const printed = async (args, env) => JSON.parse((await mslef(['parse', ...args], env)).stdout);

test('jsonresume is valid, keeps the precision of dates and leaves an ongoing job open', async () => {
  const resume = await printed(['--format', 'jsonresume', DEMO_PDF]);
  jsonResume.validate(resume, (errors) => expect(errors).toBeNull());
  expect(resume.work[0]).toMatchObject({ name: 'Quillfeather Foods', startDate: '2021-03' });
  expect(resume.work[0]).not.toHaveProperty('endDate');
  expect(resume.education[0].endDate).toBe('2017');
  expect(resume.skills).toContainEqual({ name: 'Python', keywords: ['Python 3'] });
  expect(Object.keys(resume.meta.confidence)).toEqual(
    expect.arrayContaining(['basics.email', 'work.0.position', 'skills.2.name']),
  );
});

test('the paper format pads dates and writes N/A', async () => {
  const { experience, education } = await printed(['--format', 'paper', DEMO_PDF]);
  expect(experience[0]).toMatchObject({ start_date: '2021-03-01', end_date: 'present', location: 'N/A' });
  expect(education[0].end_date).toBe('2017-01-01');
});

test('no CSV cell can become a formula', async () => {
  const { stdout } = await mslef(['parse', '--format', 'csv', DEMO_PDF]);
  expect(stdout).toMatch(/^\uFEFFfile,name,/);
  expect(stdout).toContain(",'+1 503 555 0142,");
});

test('inputs of the same name do not overwrite each other, and a bad file does not stop the rest', async () => {
  const folder = folderWith({
    'a/cv.pdf': pdf,
    'b/CV.pdf': pdf,
    'cv-2.pdf': pdf,
    'a/broken.pdf': pdf.subarray(0, 500),
  });
  const out = folderWith();
  const { status, stderr } = await mslef(['parse', '--out', out, folder, 'missing.pdf']);
  expect(readdirSync(out).toSorted()).toEqual(['CV-3.json', 'cv-2.json', 'cv.json']);
  expect(stderr).toMatch(/broken\.pdf: The PDF is damaged.*\nmissing\.pdf: /);
  expect(status).toBe(1);
});

/** Enough text resumes for a thread on each of two cores. */
const crowd = (count) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, i) => [
      `${String(i).padStart(4, '0')}.txt`,
      `Ann Lee\np${i}@example.org\nExperience\nLine Cook\nTern Diner\n2019 - 2022\nSkills\nBaking, Menu planning`,
    ]),
  );

test('a large folder is printed in order, with the results and the errors that each file has alone', async () => {
  const folder = folderWith({ ...crowd(40), 'broken.pdf': pdf.subarray(0, 500), 'cv.pdf': pdf });
  const { status, stdout, stderr } = await mslef(['parse', folder]);
  const results = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(results.pop()).toEqual(await printed([join(folder, 'cv.pdf')]));
  expect(results.map(({ basics }) => basics.email.value)).toEqual(
    Array.from({ length: 40 }, (_, i) => `p${i}@example.org`),
  );
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^.*broken\.pdf: The PDF is damaged.*\n$/)]);
});

test('a batch that is interrupted leaves only whole files', async () => {
  const [folder, out] = [folderWith(crowd(1000)), folderWith()];
  const run = spawn(process.execPath, ['dist/mslef.js', 'parse', '--out', out, folder]);
  await vi.waitUntil(() => readdirSync(out).length > 20, { timeout: 30_000, interval: 5 });
  run.kill('SIGINT');
  expect(await once(run, 'exit')).toEqual([null, 'SIGINT']);
  const names = readdirSync(out);
  expect(names.length).toBeLessThan(1000);
  for (const name of names)
    expect(JSON.parse(readFileSync(join(out, name), 'utf8')).file).toBe(join(folder, name.replace(/json$/, 'txt')));
});

test.skipIf(process.platform === 'win32')(
  'a write that runs out of room is named, and the earlier result stays',
  () => {
    const out = folderWith({ 'resume.json': 'earlier' });
    // As on a full disk, the first bytes are written and the rest are refused.
    const limited = ['-c', 'ulimit -f 1; exec "$@"', 'sh', process.execPath];
    const { status, stderr } = spawnSync('sh', [...limited, 'dist/mslef.js', 'parse', '--out', out, DEMO_PDF]);
    expect([status, String(stderr)]).toEqual([1, expect.stringMatching(/resume\.json could not be written \(EFBIG/)]);
    expect(readdirSync(out)).toEqual(['resume.json']);
    expect(readFileSync(join(out, 'resume.json'), 'utf8')).toBe('earlier');
  },
);

test('odd and long file names keep their names', async () => {
  const stems = ['-my cv (final) #2 100%', 'Résumé 简历', 'a.b.c', 'x'.repeat(250)];
  const [folder, out] = [folderWith(Object.fromEntries(stems.map((stem) => [`${stem}.PDF`, pdf]))), folderWith()];
  expect(await mslef(['parse', '--out', out, folder])).toMatchObject({ status: 0, stderr: '' });
  expect(readdirSync(out).toSorted()).toEqual(stems.map((stem) => `${stem}.json`).toSorted());
});

test('an exported settings file names the models, and only the key meant for the gateway is sent', async () => {
  const gateway = await startGateway();
  const file = toSettingsFile(
    parseSettings({ gateway: { url: gateway.url, key: 'stored' }, models: [{ name: 'ours', weight: 1 }] }),
  );
  const config = join(folderWith({ 'settings.json': file }), 'settings.json');
  const { models } = await printed(['--config', config, DEMO_PDF], {
    MSLEF_GATEWAY_KEY: 'right',
    OPENAI_API_KEY: 'leak',
    OPENAI_ORG_ID: 'leak',
  });
  expect(file).not.toContain('stored');
  expect(models).toEqual(['ours']);
  expect(gateway.requests[0].headers.authorization).toBe('Bearer right');
  expect(JSON.stringify(gateway.requests)).not.toContain('leak');
});

test('with the gateway down, the on-device result comes with a warning', async () => {
  const { status, stdout, stderr } = await mslef(['parse', '--gateway', await stoppedGateway(), DEMO_PDF]);
  expect([status, JSON.parse(stdout).basics.name.value]).toEqual([0, 'Marisol Tenbrook']);
  expect(stderr).toContain('could not be reached');
});

test('a folder keeps the connections busy and no more, and a stopped run goes on without asking anything twice', async () => {
  const people = ['Ann Lee', 'Bob Ray', 'Cleo Tam', 'Dev Rao'];
  const resumeOf = (name, i) =>
    `${name}\np${i}@example.org\nExperience\nCook, Diner ${i}, 2019 - 202${i}\nEducation\nBSc, Alder University, 201${i}\nSkills\nBaking, Sauce ${i}\nInterests\nWalking ${i}`;
  const folder = folderWith(Object.fromEntries(people.map((name, i) => [`${i}.txt`, resumeOf(name, i)])));
  const out = folderWith();
  const answered = [];
  let [open, mostOpen, limit] = [0, 0, 25];
  const gateway = await startGateway(async ({ model, prompt, topic }) => {
    mostOpen = Math.max(mostOpen, ++open);
    await (limit-- > 0 ? setTimeout(30) : new Promise(() => {}));
    open--;
    answered.push(model + prompt);
    return { contact: { name: null }, rest: { department: 'chef' } }[topic] ?? { [topic]: [] };
  });
  const args = ['parse', '--gateway', gateway.url, '--out', out, folder];
  const first = spawn(process.execPath, ['dist/mslef.js', ...args]);
  await vi.waitUntil(() => answered.length === 25 && open === 6, { timeout: 20_000 });
  await setTimeout(500);
  first.kill();
  await once(first, 'exit');

  [open, limit] = [0, Infinity];
  expect(await mslef(args)).toMatchObject({ status: 0, stderr: '' });
  expect(readdirSync(out).filter((name) => name.endsWith('.json'))).toHaveLength(4);
  expect(await mslef(args)).toMatchObject({ status: 0 });
  expect([answered.length, new Set(answered).size, mostOpen]).toEqual([60, 60, 6]);
});

test('a wrong setting is named', async () => {
  expect(await mslef(['parse', '--gateway', 'localhost:8080', DEMO_PDF])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/gateway\.url: must be an http/),
  });
});
