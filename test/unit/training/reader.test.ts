import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { marginals } from '@/core/reader/model/crf';
import { folderWith, mslef } from '../../support/cli';

async function filesFrom(...args) {
  const out = folderWith();
  expect(await mslef([...args, '--out', out])).toMatchObject({ status: 0, stderr: '' });
  return Object.fromEntries(readdirSync(out).map((name) => [name, readFileSync(join(out, name), 'latin1')]));
}

test('synth writes a label file for each resume, and a seed always gives the same files', async () => {
  const files = await filesFrom('synth', '--count', '30', '--seed', '5');
  expect(new Set(Object.keys(files).map((name) => name.split('.').at(-1)))).toEqual(
    new Set(['json', 'pdf', 'docx', 'html', 'txt']),
  );
  expect(Object.keys(files)).toHaveLength(60);
  expect(JSON.parse(files['synthetic-5-00000.gold.json']).meta).toMatchObject({
    department: 'ACCOUNTANT',
    labelledBy: 'generated',
  });
  expect(await filesFrom('synth', '--count', '30', '--seed', '5')).toEqual(files);
});

test('training gives the same weights each time', async () => {
  const weights = await filesFrom('train', 'reader', '--count', '40');
  expect(Object.keys(weights)).toContain('lines.weights');
  expect(await filesFrom('train', 'reader', '--count', '40')).toEqual(weights);
});

test("the CRF's marginals are those of counting every path", () => {
  const scores = [0.5, -1, 2, 0.3, -0.7, 0.1];
  const transitions = Float64Array.of(2, 0.5, 0.1, 1, 1, 3);
  const expected = Array(6).fill(0);
  let total = 0;
  for (let bits = 0; bits < 8; bits++) {
    const path = [0, 1, 2].map((i) => (bits >> i) & 1);
    const weight = path.reduce(
      (product, label, i) => product * Math.exp(scores[2 * i + label]) * transitions[2 * (path[i - 1] ?? 2) + label],
      1,
    );
    path.forEach((label, i) => (expected[2 * i + label] += weight));
    total += weight;
  }
  expect([...marginals(Float64Array.from(scores), transitions, 2)]).toEqual(
    expected.map((weight) => expect.closeTo(weight / total, 9)),
  );
});
