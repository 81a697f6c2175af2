/** Each input is within the limits, and large enough to outlast the test's timeout if its cost were quadratic. */

import { expect, test } from 'vitest';
import { readDocx } from '@/core/document/flow/docx';
import { toLine } from '@/core/document/line';
import { ground } from '@/core/ensemble/ground/ground';
import { createLocator } from '@/core/ensemble/ground/locate';
import { parseReply } from '@/core/ensemble/ground/replies';
import { listed } from '@/core/form/plan/answer';
import { NO_CORRECTIONS } from '@/core/resume/corrections/corrections';
import { sheetOf } from '@/core/resume/corrections/sheet';
import { findPeriods } from '@/core/resume/dates';
import { veilOver } from '@/core/resume/identity';
import { matchJob } from '@/core/resume/match/match';
import { bareName } from '@/core/resume/names';
import { foldSkill } from '@/core/resume/skills';
import { parse, values } from '../support/resumes';
import { sample, zip } from './flow/files';
import { candidateOf, slotsOf } from './form/fields';

const RESUME = Buffer.from(sample('resume.txt')).toString();
const long = (piece: string, length = 400_000): string => piece.repeat(length / piece.length);
const many = <T>(length: number, make: (i: number) => T): T[] => Array.from({ length }, (_, i) => make(i));

function scopeOf(texts: string[]) {
  const document = { lines: texts.map((text) => ({ text })) };
  return { document, locate: createLocator(document), lines: new Set(texts.keys()) };
}

test.each([
  [' ', 200_000],
  ['1', 200_000],
  ['a@', 20_000],
  ['.', 20_000],
  ['Jan 2020 - ', 200_000],
  ['503 555 0142 x ', 200_000],
])('a resume with a long line of "%s" is still read', async (piece, length) => {
  const { basics, education } = values((await parse(RESUME.replace('Foods', `Foods ${long(piece, length)}`))).resume);
  expect([basics.email, education[0].institution]).toEqual(['marisol.tenbrook@example.org', 'Alder Ridge University']);
});

test('a resume with thousands of stray brackets is still read', async () => {
  const { resume } = await parse(
    RESUME.replace('Negotiation', `Negotiation, ${long(')', 20_000)} z`).replace(
      'Tenbrook',
      `Tenbrook ${long(')', 20_000)} z`,
    ),
  );
  expect(values(resume).skills).toContain('Negotiation');
});

test('a line of many periods', () => {
  expect(findPeriods(long('Jan 19 - Feb 20; since 2020; ', 29 * 15_000))).toHaveLength(30_000);
  expect(findPeriods(`2019${long(' ')}x 2020`)).toHaveLength(2);
});

test('a long name, skill or heap of accents', () => {
  expect(bareName(`Ada${long(' MBA')} Quill`)).toMatch(/^Ada MBA.* Quill$/);
  expect(foldSkill(`${long('1')}a`)).toHaveLength(400_001);
  expect(toLine([{ text: `x${long('\u0301\u0316')}` }]).text).toHaveLength(31);
});

test('a vacancy with thousands of skills on one line', () => {
  const vacancy = `Experience with ${many(20_000, (i) => `Tool${i}`).join(', ')}`;
  expect(matchJob([vacancy], { resume: candidateOf({}).resume, lines: [] }, () => false).skills).toHaveLength(20_000);
});

test('a blind review masks a name of any length, and thousands of addresses', () => {
  const name = long('a');
  const veil = veilOver([{ field: 'name', value: name, source: { line: 0, column: 0, text: name } }]);
  const masked = veil.lines([name, many(30_000, (i) => `a${i}@b.co`).join(' ')]);
  expect(new Set(masked.join(''))).toEqual(new Set('• '));
});

test('thousands of points that share a line each get a place, and make one answer', () => {
  const bullets = many(150_000, () => ({ value: 'a', confidence: 1, source: { line: 1, column: 0, text: 'a' } }));
  const [job] = sheetOf({ ...candidateOf({}).resume, work: [{ bullets }] }, NO_CORRECTIONS).work;
  expect(job.bullets).toHaveLength(150_000);
  expect(listed(bullets).spellings.slice(-2)).toEqual(['a, a', 'a']);
});

test('a reply is grounded among thousands of like lines', () => {
  const scope = scopeOf([long('503 555 0142, ', 100_000), ...many(40_000, () => 'Manager')]);
  const reply = { phone: '555 0142', work: [{ title: 'Manager', from: 3, to: 40_001 }] };
  const { basics, work } = ground(reply, scope);
  expect([basics.phone.value, work[0].title.source.line, work[0].described.length]).toEqual([
    '503 555 0142',
    1,
    39_999,
  ]);
  expect(parseReply('contact', JSON.stringify({ name: `${long(' ')}Ada` })).name).toBe('Ada');
});

test('a Word style that is padded to slow each of its paragraphs is refused', async () => {
  const styles = `<styles><style styleId="a"><pPr><numPr>${long('<x/>')}</numPr></pPr></style></styles>`;
  const body = '<p><pPr><pStyle val="a"/></pPr></p>'.repeat(40_000);
  const file = zip({ 'word/styles.xml': styles, 'word/document.xml': `<document><body>${body}</body></document>` });
  await expect(readDocx(file)).rejects.toThrow('too complex');
});

test.each(['(', '[', 'linkedin ', 'mobiltelefonnummer '])('a form with an endless placeholder of "%s"', (piece) => {
  expect(slotsOf('Email', { hint: long(piece, 200_000) })[0]).toBe('email');
});

test('a form with thousands of fields', () => {
  const slots = slotsOf(...many(12_000, (i) => ['Employer', 'Start date', 'End date', 'Phone'][i % 4]));
  expect(slots.at(-2)).toBe('work.2999.end');
});

test('a line that hundreds of nested rows would each set again is refused', async () => {
  const page = `<html>${'<div style="display:flex"><p>a</p><div>'.repeat(190)}${'<b>a</b> b '.repeat(30_000)}`;
  await expect(parse(page)).rejects.toThrow('too complex');
});
