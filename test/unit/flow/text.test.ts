import { expect, test } from 'vitest';
import { readMarkdown } from '@/core/document/flow/markdown';
import { readText } from '@/core/document/flow/text';
import { texts, utf8 } from './files';

const FRENCH = 'Expérience de la gestion des entrepôts et de la préparation des commandes';

test.each([
  ['UTF-8', utf8(FRENCH)],
  ['UTF-16', Buffer.from(`\uFEFF${FRENCH}`, 'utf16le')],
  ['Windows-1252', Buffer.from(FRENCH, 'latin1')],
])('%s is decoded', (_, bytes) => {
  expect(texts(readText(bytes))).toEqual([FRENCH]);
});

test('underlining and page numbers are dropped, and gaps are kept', () => {
  const { lines } = readText(utf8('Work\r\n====\r\nManager     2021\r\n\r\nPage 1\r\n\fSkills\r\rSQL'));
  expect(lines).toEqual([
    { text: 'Work' },
    { text: 'Manager\t2021' },
    { text: 'Skills', spaced: true },
    { text: 'SQL', spaced: true },
  ]);
});

test('too much text is refused', () => {
  expect(() => readText(utf8('a'.repeat(500_001)))).toThrow('500,000 characters');
});

test('Markdown keeps its gaps, tables and links, and reports what its HTML hides', () => {
  const content = readMarkdown(
    utf8(`**Manager**\t2021 \\- now

| Tools | Level |
| ----- | ----- |
| C#    | Good  |

[Portfolio](https://example.org/m) <span style="color:white">COBOL</span> <!-- draft -->`),
  );
  expect(texts(content)).toEqual(['Manager\t2021 - now', 'Tools\tLevel', 'C#\tGood', 'Portfolio']);
  expect(content.links).toEqual(['https://example.org/m']);
  expect(content.hidden).toEqual([{ text: 'COBOL', reason: 'background colour' }]);
});

test.each([
  '*a '.repeat(100_000),
  '> '.repeat(5000),
  `${'|a'.repeat(3000)}\n${'|-'.repeat(3000)}${'\na'.repeat(3000)}`,
])('Markdown that would stall its parser is refused (%#)', (markdown) => {
  expect(() => readMarkdown(utf8(markdown))).toThrow('too complex');
});
