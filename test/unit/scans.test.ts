import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { read, textsOf } from '../support/pdfs';

test.each(['resume.png', 'tilted.jpg', 'resume.pdf'])('%s is read by OCR, with progress', async (name) => {
  const shares = [];
  const document = await read(readFileSync(`test/samples/scans/${name}`), (share) => shares.push(share));
  expect(document.ocr).toBe(true);
  expect(textsOf(document)).toEqual(
    expect.arrayContaining(['Marisol Tenbrook', 'Quillfeather Foods', 'June 2017 - February 2021']),
  );
  expect([shares[0], shares.at(-1)]).toEqual([0, 1]);
});

test('a German scan keeps its accents', async () => {
  expect(textsOf(await read(readFileSync('test/samples/scans/german.png')))[0]).toBe('Jürgen Weißmüller');
});
