import { expect, test } from 'vitest';
import { readRtf } from '@/core/document/flow/rtf';
import { sample, texts, utf8 } from './files';

const FONTS = String.raw`{\fonttbl\f0\fcharset0 Arial;\f1\fcharset204 Arial;{\f2\fcharset128{\*\panose 00}Mincho;}}`;
const read = (body: string) => readRtf(utf8(String.raw`{\rtf1\ansi\ansicpg1252${FONTS}${body}}`));

test.each([
  [
    'each font has its code page',
    String.raw`\f0 Ren\'e9e\'92s {\f1\'ca\'e8\'bf\'e2} {\f2\'93\'8c\'8b\'9e}`,
    ['Renée’s Київ 東京'],
  ],
  ['stand-ins are skipped', String.raw`\u321?\uc2\u243\'3f\'3fd\uc0\u378  \u-10179\u-8576`, ['Łódź 🚀']],
  ['braces can be escaped', String.raw`\{a\}\\b`, [String.raw`{a}\b`]],
  ['TextEdit ends a paragraph with a backslash', 'a\\\nb', ['a', 'b']],
  ['pictures and unknown groups are skipped', String.raw`a{\pict\bin3 }}}ff}{\*\unknown x}b`, ['ab']],
  ['WordPad has its own bullets', String.raw`{\pntext\'b7\tab}{\*\pn\pnlvlblt}SQL\par Excel`, ['• SQL', 'Excel']],
  [
    'Word repeats a row definition before its end',
    String.raw`\intbl a\cell b\cell{\trowd\cellx1\cellx2\row}`,
    ['a\tb'],
  ],
])('%s', (_, body, lines) => {
  expect(texts(read(body))).toEqual(lines);
});

test('a file that is cut short, or that opens tables without end, is refused', () => {
  expect(() => readRtf(sample('resume.rtf').subarray(0, -200))).toThrow('cut short');
  expect(() => read(String.raw`\itap300 a\par\itap0\par`.repeat(1000))).toThrow('too complex');
});

test.each(['Zoë Müller', 'Zoe\u0308 Mu\u0308ller', 'Пётр и Анна', '東京 大学', 'Nguyễn Thị 🚀'])(
  'raw UTF-8 in a file that declares Windows-1252 is mended: %s',
  (text) => {
    expect(texts(read(text))).toEqual([text.normalize()]);
  },
);
