import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { host } from '@/cli/host';
import { DocumentError } from '@/core/document/document';
import { readDocument } from '@/core/document/read';
import { folderWith } from '../support/cli';
import { pdfOf, read } from '../support/pdfs';
import { DEMO_PDF } from '../support/resumes';

const pdf = readFileSync(DEMO_PDF);
const png = readFileSync('test/samples/scans/resume.png');

function hugePng() {
  const bytes = Buffer.from(png);
  for (const offset of [16, 20]) bytes.writeUInt32BE(30_000, offset);
  return bytes;
}

const manyPages = () => pdfOf(...Array(51).fill((write) => write(40, 100, 'Text')));
const zipBomb = () =>
  zipSync(
    { '[Content_Types].xml': new Uint8Array(1), 'word/document.xml': new Uint8Array(300 * 2 ** 20).fill(32) },
    { level: 1 },
  );

test.each([
  ['an empty file', () => new Uint8Array(), /empty/],
  ['a cut PDF', () => pdf.subarray(0, 2000), /damaged or cut short/],
  ['a cut image', () => png.subarray(0, 2000), /damaged or cut short/],
  ['a PDF with a password', () => readFileSync('test/samples/locked.pdf'), /password/],
  ['a blank PDF', () => pdfOf(() => {}), /shows no text/],
  ['too many bytes', () => new Uint8Array(26 * 2 ** 20), /limit of 25 MB/],
  ['too many pages', manyPages, /limit of 50 pages/],
  ['too many pixels', hugePng, /limit of 64 megapixels/],
])('%s is refused with its cause, and the next file works', async (_, make, cause) => {
  await expect(read(await make())).rejects.toThrow(cause);
  expect((await read(pdf)).lines[0].text).toBe('Marisol Tenbrook');
});

test('input past a limit is refused in little memory', async () => {
  const folder = folderWith({
    'bomb.docx': zipBomb(),
    'huge.png': hugePng(),
    'long.pdf': await manyPages(),
    'large.pdf': new Uint8Array(200 * 2 ** 20),
    'peak.cjs': "process.on('exit', () => console.log(process.resourceUsage().maxRSS / 1024))",
  });
  // A process starts with its parent's peak, so a small one stands between this one and the command.
  const command = JSON.stringify([
    '--max-old-space-size=48',
    '--require',
    join(folder, 'peak.cjs'),
    'dist/mslef.js',
    'parse',
    folder,
  ]);
  const launch = `process.exitCode = require('child_process').spawnSync(process.execPath, ${command}, { stdio: 'inherit' }).status`;
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--input-type=commonjs', '-e', launch], {
    encoding: 'utf8',
  });
  expect([status, stderr.match(/the limit of/g).length]).toEqual([1, 4]);
  expect(Number(stdout)).toBeLessThan(190);
});

const SAMPLES = [
  DEMO_PDF,
  'demo/site/resume.html',
  ...readdirSync('test/samples', { recursive: true, encoding: 'utf8' })
    .filter((name) => /(?:^|[\\/])resume\./.test(name))
    .map((name) => join('test/samples', name)),
];

const damage = fc.record({
  keep: fc.oneof(fc.constant(1), fc.double({ min: 0, max: 1, noNaN: true })),
  changes: fc.array(fc.tuple(fc.nat(), fc.uint8Array({ minLength: 1, maxLength: 8 })), { maxLength: 30 }),
  removal: fc.option(fc.tuple(fc.nat(), fc.nat(500))),
});

test.each(SAMPLES)('%s, cut and damaged, always gives a document or a named error', async (path) => {
  const sample = readFileSync(path);
  // OCR would take seconds a run. A damaged image is put to the real engine above.
  const withoutOcr = { ...host, recognise: async () => [] };
  const property = fc.asyncProperty(damage, async ({ keep, changes, removal }) => {
    const bytes = Uint8Array.from(sample);
    for (const [at, patch] of changes) bytes.set(patch, at % (bytes.length - patch.length));
    if (removal) bytes.copyWithin(removal[0] % bytes.length, (removal[0] % bytes.length) + removal[1]);
    const outcome = await readDocument(bytes.subarray(0, Math.floor(keep * bytes.length)), withoutOcr).catch(
      (error) => error,
    );
    expect(outcome).toSatisfy((each) => each instanceof DocumentError || each.lines.every(({ text }) => text.trim()));
  });
  await fc.assert(property, { seed: 3, numRuns: 120 });
});
