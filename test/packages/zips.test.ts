import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { version } from '@/package.json';
import { folderWith } from '../support/cli';
import { run } from './run';

const zipOf = (name) => `.output/mslef-${version}-${name}.zip`;
const filesIn = (zip) => unzipSync(readFileSync(zip));
const digestsOf = (zip) =>
  Object.entries(filesIn(zip)).map(([name, bytes]) => `${name} ${createHash('sha256').update(bytes).digest('hex')}`);

test.each(['chrome', 'firefox'])('the zip for %s has the licences of every part of the build', (browser) => {
  const files = filesIn(zipOf(browser));
  for (const name of ['LICENSE', 'NOTICE']) expect(strFromU8(files[name])).toBe(readFileSync(name, 'utf8'));
  const notices = strFromU8(files['THIRD-PARTY-LICENSES.txt']);
  for (const name of ['PDFium', 'freetype', 'Tesseract', 'leptonica', 'tesseract.js', 'htmlparser2', 'lucide-preact'])
    expect(notices).toContain(`=\n${name}`);
});

test("Mozilla's linter finds no error", async () => {
  const report = await run('.', 'npx', 'web-ext', 'lint', '--output=json', `--source-dir=${zipOf('firefox')}`).catch(
    ({ stdout }) => stdout,
  );
  expect(JSON.parse(report).errors).toEqual([]);
});

test('the sources rebuild the very files of the zip for Firefox', async () => {
  const folder = folderWith(filesIn(zipOf('sources')));
  await run(folder, 'npm', 'run', 'zip');
  expect(digestsOf(join(folder, zipOf('firefox')))).toEqual(digestsOf(zipOf('firefox')));
});
