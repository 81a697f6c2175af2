import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseSettings, parseSettingsFile, toSettingsFile } from '@/core/ensemble/settings';
import { folderWith, mslef } from '../../support/cli';
import { DEMO_PDF, parseDemo } from '../../support/resumes';
import { refused, RIGHT, startGateway, stoppedGateway, streamed } from '../../support/scripted-server';

/** Generated resumes, with what three tuned models replied about them. */
const RECORDED = 'test/samples/recorded';
const MODELS = ['tuned-a', 'tuned-b', 'tuned-c'];

function configFor(url, names = MODELS) {
  const settings = parseSettings({ gateway: { url }, models: names.map((name) => ({ name, weight: 1 })) });
  return join(folderWith({ 'settings.json': toSettingsFile(settings) }), 'settings.json');
}

/** A cell of a printed table, without its interval. */
function figure(printed, title, row, column) {
  const lines = printed.split(`## ${title}`)[1].split('\n\n')[1].split('\n');
  const [headings, ...rows] = lines.map((line) => line.split('|').map((cell) => cell.trim()));
  return Number.parseFloat(rows.find((cells) => cells[1] === row)[headings.indexOf(column)]);
}

test('recorded replies are calibrated and scored with no gateway, and the vote makes the fewest errors', async () => {
  const folder = folderWith();
  cpSync(RECORDED, folder, { recursive: true });
  const replies = ['--replies', join(folder, 'replies.jsonl')];
  const fitted = join(folder, 'out/fitted.json');
  const calibrated = await mslef([
    'calibrate',
    join(folder, 'resumes'),
    '--config',
    configFor(await stoppedGateway()),
    '--out',
    fitted,
    ...replies,
  ]);
  expect(calibrated).toMatchObject({ status: 0, stderr: expect.stringContaining('all of them are synthetic') });
  expect(parseSettingsFile(readFileSync(fitted, 'utf8')).calibration).toBeUndefined();

  const { stdout, status } = await mslef([
    'eval',
    join(folder, 'resumes'),
    '--config',
    fitted,
    '--out',
    join(folder, 'out'),
    ...replies,
  ]);
  const errorsOf = (row) => figure(stdout, 'Errors', row, 'Values');
  expect(status).toBe(0);
  expect(errorsOf('Our vote without the reader')).toBeLessThan(Math.min(...MODELS.map(errorsOf)));
  expect(errorsOf('Our vote')).toBeLessThanOrEqual(errorsOf('On-device reader'));
  expect(figure(stdout, 'Cost', 'tuned-a', 'Tokens in')).toBeGreaterThan(500);
  expect(readFileSync(join(folder, 'out/report.html'), 'utf8')).toMatch(/<svg.*<circle.*Misses/);
});

/** Copies of the demo's resume, labelled as a teacher who finds one skill too few would. */
function labelledDemos(count, meta = {}) {
  const gold = JSON.stringify({
    basics: RIGHT.contact,
    skills: RIGHT.skills.skills.slice(1).map((name) => ({ name })),
    meta,
  });
  const files = Array.from({ length: count }, (_, i) => [
    [`${i}.pdf`, readFileSync(DEMO_PDF)],
    [`${i}.gold.json`, gold],
  ]);
  return folderWith(Object.fromEntries(files.flat()));
}

test('a model that is right where the others are wrong gains the weight, and confidence is then calibrated for those voters only', async () => {
  const gateway = await startGateway(({ model, topic }) =>
    model === 'tuned-b' && topic === 'skills' ? { skills: RIGHT.skills.skills.slice(1) } : undefined,
  );
  const out = join(folderWith(), 'fitted.json');
  expect(await mslef(['calibrate', labelledDemos(3), '--config', configFor(gateway.url), '--out', out])).toMatchObject({
    status: 0,
    stderr: '',
  });
  const fitted = JSON.parse(readFileSync(out, 'utf8'));

  const { resume, isCalibrated } = await parseDemo(fitted);
  expect(resume.skills.map(({ value }) => value)).toEqual(['SQL', 'Excel', 'Python', 'Negotiation']);
  expect(isCalibrated).toBe(true);
  const estimated = await parseDemo({ ...fitted, calibration: undefined });
  expect(fitted.calibration.fields.skills).toHaveLength(4);
  expect(estimated.isCalibrated).toBe(false);
  const doubting = await parseDemo({ ...fitted, calibration: { ...fitted.calibration, fields: { skills: [0] } } });
  expect(doubting.resume.skills[0].confidence).toBe(0.5);
  expect((await parseDemo({ ...fitted, models: fitted.models.slice(1) })).isCalibrated).toBe(false);
});

test('calibration refuses the test split', async () => {
  const args = [
    'calibrate',
    labelledDemos(1, { split: 'test' }),
    '--gateway',
    await stoppedGateway(),
    '--out',
    join(folderWith(), 'a.json'),
  ];
  expect(await mslef(args)).toMatchObject({ status: 1, stderr: expect.stringContaining('is from the test split') });
});

test("a model's bad reply is scored and recorded, and a server's fault ends the run", async () => {
  let fault = refused(403, 'Forbidden');
  const gateway = await startGateway(({ topic }) => (topic === 'skills' ? fault : undefined));
  const out = folderWith();
  const args = ['eval', labelledDemos(1), '--config', configFor(gateway.url, ['one']), '--out', out];
  expect(await mslef(args)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('Forbidden') });

  fault = streamed('{"skills":["SQ', { finish: 'length' });
  const first = await mslef(args);
  expect(figure(first.stdout, 'Errors', 'one', 'Values')).toBe(4);
  const asked = gateway.requests.length;
  writeFileSync(join(out, 'replies.jsonl'), '{"key":"half a li', { flag: 'a' });
  expect(await mslef(args)).toMatchObject({ stdout: first.stdout, stderr: expect.stringMatching(/^0 requests/) });
  expect(gateway.requests).toHaveLength(asked);
});

test("a label's text stays text in the report", async () => {
  const gold = JSON.stringify({ basics: { name: '<script>alert(1)</script>' } });
  const out = folderWith();
  await mslef(['eval', folderWith({ 'a.pdf': readFileSync(DEMO_PDF), 'a.gold.json': gold }), '--out', out]);
  expect(readFileSync(join(out, 'report.html'), 'utf8')).toContain('<td>&lt;script>alert(1)&lt;/script></td>');
});
