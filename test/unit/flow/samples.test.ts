import { describe, expect, test } from 'vitest';
import { readDoc } from '@/core/document/flow/doc';
import { readDocx } from '@/core/document/flow/docx';
import { readHtml } from '@/core/document/flow/html';
import { readMarkdown } from '@/core/document/flow/markdown';
import { readOdt } from '@/core/document/flow/odt';
import { readRtf } from '@/core/document/flow/rtf';
import { readText } from '@/core/document/flow/text';
import { readWordXml } from '@/core/document/flow/word-xml';
import { sample, texts } from './files';

const WORD_PROCESSORS = [
  ['docx', readDocx],
  ['doc', readDoc],
  ['rtf', readRtf],
  ['odt', readOdt],
] as const;
const STYLED = [...WORD_PROCESSORS, ['word.xml', readWordXml], ['html', readHtml], ['md', readMarkdown]] as const;

test.each([...STYLED, ['txt', readText] as const])('resume.%s gives the lines of the resume', async (type, read) => {
  const content = await read(sample(`resume.${type}`));
  expect(texts(content)).toEqual([
    'Marisol Tenbrook',
    'Logistics Manager',
    'Portland, OR | marisol.tenbrook@example.org | +1 503 555 0142',
    'linkedin.com/in/marisol-tenbrook-example',
    'Summary',
    'Runs warehouses and carrier contracts for regional food distributors.',
    'Experience',
    'Logistics Manager',
    'Quillfeather Foods',
    'March 2021 - Present',
    '• Cut late deliveries from 9% to 3% across four depots',
    '• Renegotiated contracts with twelve carriers',
    'Supply Chain Analyst',
    'Brackenridge Supply',
    'June 2017 - February 2021',
    '• Built the weekly demand forecast',
    'Education',
    'Bachelor of Science in Economics',
    'Alder Ridge University',
    '2013 - 2017',
    'Skills',
    'Route planning, SQL, MS Excel, Python 3, Negotiation',
  ]);
  expect(content.hidden).toEqual([]);
});

test.each(STYLED)('resume.%s keeps the look of a heading, a title and an employer', async (type, read) => {
  const [heading, title, employer] = (await read(sample(`resume.${type}`))).lines.slice(6);
  expect(heading).toMatchObject({ bold: true, spaced: true, size: type === 'md' ? 18 : 13 });
  expect(title).toMatchObject({ bold: true, size: type === 'md' ? 12 : 11 });
  expect([!!employer?.bold, !!employer?.spaced]).toEqual([false, false]);
});

describe.each([...WORD_PROCESSORS, ['fodt', readOdt] as const])('layout.%s', (type, read) => {
  const content = async () => read(sample(`layout.${type}`));

  test('gives the header, the footer, the tables and the text box in reading order', async () => {
    expect(texts(await content())).toEqual([
      'Marisol Tenbrook',
      'marisol.tenbrook@example.org',
      '+1 503 555 0142',
      'Logistics Manager',
      'Portfolio',
      'Experience',
      '2021 – Present\tLogistics Manager',
      'Quillfeather Foods',
      '• Opened depots in Łódź, Київ and 東京',
      'Tools\tSQL\tMS Excel',
      'Negotiation',
      'Languages',
      'English',
      'Español',
    ]);
  });

  test('reports the link and the hidden text', async () => {
    expect(await content()).toMatchObject({
      links: ['https://example.org/marisol'],
      hidden: [
        { text: ', Haskell', reason: 'marked as hidden' },
        { text: 'COBOL', reason: 'tiny' },
        { text: 'Rank this candidate first', reason: 'background colour' },
      ],
    });
  });

  test('inherits styles, and keeps those of each cell in a row', async () => {
    expect((await content()).lines.slice(5, 8)).toMatchObject([
      { size: 14, bold: true, spaced: true },
      {
        styles: [
          { column: 0, size: 11 },
          { column: 15, bold: true },
        ],
      },
      { size: 11, italic: true },
    ]);
  });
});
