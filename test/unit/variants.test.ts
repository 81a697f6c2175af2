import { describe, expect, test } from 'vitest';
import { parse, values } from '../support/resumes';
import { sample } from './flow/files';

const read = async (content) => values((await parse(content)).resume);
const textOf = (type: string): string => Buffer.from(sample(`resume.${type}`)).toString();
const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');

describe.each(['txt', 'md', 'html', 'rtf'])('resume.%s', (type) => {
  test.each([
    ['UTF-8 with a byte-order mark', (text) => `\uFEFF${text}`],
    ['UTF-16', utf16],
    ['big-endian UTF-16', (text) => utf16(text).swap16()],
    ['Windows line ends', (text) => text.replaceAll('\n', '\r\n')],
    ['old Mac line ends', (text) => text.replaceAll('\n', '\r')],
    ['colour codes', (text) => text.replace('Quillfeather Foods', '\x1B[32m$&\x1B[0m')],
  ])('reads the same in %s', async (_, save) => {
    expect(await read(save(textOf(type)))).toEqual(await read(textOf(type)));
  });
});

test.each([
  '06 / 2017 - 02 / 2021',
  '06/15/17 - 02/15/21',
  '15-Jun-2017 - 15-Feb-2021',
  '2017 June - 2021 February',
  'June of 2017 --- February of 2021',
  'Jun ‘17 ― Feb ‘21',
])('a job can be dated %s', async (period) => {
  const { work } = await read(textOf('txt').replace('June 2017 - February 2021', period));
  expect(work[1]).toMatchObject({ company: 'Brackenridge Supply', start: '2017-06', end: '2021-02' });
});

test('a resume in capitals keeps its profile', async () => {
  const { basics } = await read(textOf('txt').toUpperCase());
  expect(basics.linkedin).toBe('https://LINKEDIN.COM/IN/MARISOL-TENBROOK-EXAMPLE');
});
