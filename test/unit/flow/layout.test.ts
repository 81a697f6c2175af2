import { expect, test } from 'vitest';
import type { Block, Paragraph, Row, Shape } from '@/core/document/flow/blocks';
import { toContent } from '@/core/document/flow/layout/content';
import { WHITE } from '@/core/document/visibility';
import { texts } from './files';

const p = (text: string, rest?: Partial<Paragraph>): Paragraph => ({ spans: [{ text }], ...rest });
const white = (text: string): Paragraph => ({ spans: [{ text, colour: WHITE }] });
const row = (...cells: string[]): Row => ({ cells: cells.map((text) => ({ blocks: [p(text)] })) });
const box = (
  blocks: Block[],
  [left, top, width, height]: [number, number, number, number],
  rest?: Partial<Shape>,
): Shape => ({
  blocks,
  x: { start: left, length: width, fromPage: true },
  y: { start: top, length: height, fromPage: true },
  ...rest,
});
const read = (...body: Block[]): string[] => texts(toContent({ body }));

test.each([
  ['single lines', row('SQL', '', 'Excel'), ['SQL\tExcel']],
  ['a date on the left', row('2021', 'Manager\nQuillfeather'), ['2021\tManager', 'Quillfeather']],
  ['a date on the right', row('Manager\nQuillfeather', '2021'), ['Manager\t2021', 'Quillfeather']],
  ['a range on two lines', row('2017 –\n2021', 'Analyst\nBrackenridge'), ['2017 – 2021\tAnalyst', 'Brackenridge']],
  [
    'a date over a place',
    row('2021\nPortland', 'Manager\n• Ran depots'),
    ['2021\tManager', 'Portland', '• Ran depots'],
  ],
  ['a label beside a list', row('Skills', '• SQL\n• Excel'), ['Skills', '• SQL', '• Excel']],
  ['a bullet in its own cell', row('•', 'Ran depots'), ['• Ran depots']],
  [
    'two columns',
    row('Skills\nSQL\nExcel', 'Work\nManager\n2021'),
    ['Skills', 'SQL', 'Excel', 'Work', 'Manager', '2021'],
  ],
])('a row with %s', (_, block, lines) => {
  expect(read(block)).toEqual(lines);
});

test('typed bullets become "• ", and a phone number keeps its plus', () => {
  expect(read(p('- a\n▪\tb\no\tc\n+ 49 30 5550142\n-5% costs'))).toEqual([
    '• a',
    '• b',
    '• c',
    '+ 49 30 5550142',
    '-5% costs',
  ]);
});

test('only more than the usual space sets a line apart', () => {
  const body = [p('a'), p('b'), p('c'), p('d', { spaceBefore: 18 }), p('e'), p(''), p('f')];
  const { lines } = toContent({ body: body.map((each) => ({ ...each, spaceAfter: 8 })) });
  expect(lines.filter((line) => line.spaced).map((line) => line.text)).toEqual(['d', 'f']);
});

test('contact details in a footer are kept once, near the name', () => {
  const footer = [p('marisol@example.org | 503 555 0142 | Page 1 of 2')];
  const body = [p('Marisol Tenbrook'), p('References', { spaceBefore: 12 })];
  const content = toContent({ body, header: [p('- 1 -')], margins: [footer, footer, [p('Confidential')]] });
  expect(texts(content)).toEqual(['Marisol Tenbrook', 'marisol@example.org | 503 555 0142', 'References']);
});

test('text boxes are read column by column, whatever order they were drawn in', () => {
  const shapes = [
    box([p('Education')], [220, 400, 300, 200]),
    box([p('Skills')], [20, 120, 180, 600]),
    box([p('Work')], [220, 110, 300, 280]),
    box([p('Marisol')], [20, 20, 500, 80]),
  ];
  expect(read(p('', { shapes }))).toEqual(['Marisol', 'Skills', 'Work', 'Education']);
});

test('a sidebar parts neither the name from the headline nor a heading from its section', () => {
  const shapes = [box([p('Skills')], [20, 20, 150, 700])];
  expect(read(p('Marisol', { shapes }), p('Manager'), p('Work'))).toEqual(['Marisol', 'Manager', 'Skills', 'Work']);
  expect(read(p('Marisol'), p('Manager'), p('Work', { shapes }))).toEqual(['Marisol', 'Manager', 'Skills', 'Work']);
});

test.each([
  ['a dark shape behind it', box([], [0, 0, 600, 100], { fill: [0, 0, 80], behindText: true }), ['Marisol']],
  ['a rule behind it', box([], [0, 0, 600, 2], { fill: [0, 0, 80], behindText: true }), []],
  ['a photo beside it', box([], [0, 0, 100, 100], { fill: 'varied' }), []],
])('white text with %s', (_, shape, lines) => {
  expect(read({ ...white('Marisol'), shapes: [shape] })).toEqual(lines);
});

test('text off the page is hidden', () => {
  const body = [p('Marisol', { shapes: [box([p('COBOL')], [650, 0, 100, 20])] }), p('Rust', { indent: -1000 })];
  expect(toContent({ body, page: { width: 612 } }).hidden).toEqual([
    { text: 'COBOL', reason: 'off the page' },
    { text: 'Rust', reason: 'off the page' },
  ]);
});

test('white dots and symbol fonts are neither text nor hidden text', () => {
  const spans = [
    { text: '(', font: 'Wingdings' },
    { text: '555 0142' },
    { text: '....', colour: WHITE },
    { text: 'OR' },
  ];
  expect(toContent({ body: [{ spans }] })).toMatchObject({ lines: [{ text: '555 0142 OR' }], hidden: [] });
});
