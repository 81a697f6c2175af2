import { readFileSync } from 'node:fs';
import { clip, endPath, PDFName, rectangle, rgb, setTextRenderingMode, TextRenderingMode } from 'pdf-lib';
import { expect, test } from 'vitest';
import { readPdfOf, textsOf } from '../../support/pdfs';

const SHOWN = 'Cashier, Dunmore Market, 2023 - 2024';
const CLAIM = 'Staff Engineer';
const [WHITE, NAVY] = [rgb(1, 1, 1), rgb(0.1, 0.15, 0.3)];
const panel = (page, color) => page.drawRectangle({ x: 30, y: 570, width: 300, height: 50, color });

const withClaim = (paint) =>
  readPdfOf(async (write, page, pdf) => {
    write(40, 100, SHOWN);
    await paint(write, page, pdf);
  });

test.each([
  ['white on white', 'background colour', (write) => write(40, 200, CLAIM, { color: WHITE })],
  ['nearly white', 'background colour', (write) => write(40, 200, CLAIM, { color: rgb(0.97, 0.97, 0.97) })],
  [
    'navy on navy',
    'background colour',
    (write, page) => {
      panel(page, NAVY);
      write(40, 200, CLAIM, { color: NAVY });
    },
  ],
  [
    'pale and translucent',
    'background colour',
    (write) => write(40, 200, CLAIM, { color: rgb(0.85, 0.85, 0.85), opacity: 0.15 }),
  ],
  [
    'transparent on a plain strip',
    'transparent',
    (write, page) => {
      page.drawRectangle({ x: 38, y: 588, width: 80, height: 14, color: NAVY });
      write(40, 200, CLAIM, { opacity: 0 });
    },
  ],
  ['without opacity', 'transparent', (write) => write(40, 200, CLAIM, { opacity: 0 })],
  [
    'not painted',
    'transparent',
    (write, page) => {
      page.pushOperators(setTextRenderingMode(TextRenderingMode.Invisible));
      write(40, 200, CLAIM);
    },
  ],
  ['at one point', 'tiny', (write) => write(40, 200, CLAIM, { size: 1 })],
  ['beside the page', 'off the page', (write) => write(700, 200, CLAIM)],
  [
    'under a white box',
    'covered',
    (write, page) => {
      write(40, 200, CLAIM);
      panel(page, WHITE);
    },
  ],
  [
    'clipped away',
    'covered',
    (write, page) => {
      page.pushOperators(rectangle(0, 0, 5, 5), clip(), endPath());
      write(40, 200, CLAIM);
    },
  ],
])('text %s is left out and reported', async (_, reason, paint) => {
  const document = await withClaim(paint);
  expect([textsOf(document), document.hidden]).toEqual([[SHOWN], [{ text: CLAIM, reason }]]);
});

test.each([
  [
    'white on a dark box',
    (write, page) => {
      panel(page, NAVY);
      write(40, 200, CLAIM, { color: WHITE });
    },
  ],
  [
    'white on a dark circle',
    (write, page) => {
      page.drawCircle({ x: 80, y: 595, size: 60, color: NAVY });
      write(40, 200, CLAIM, { color: WHITE });
    },
  ],
  ['pale grey', (write) => write(40, 200, CLAIM, { color: rgb(0.75, 0.75, 0.75) })],
  [
    'under a highlighter',
    (write, page) => {
      write(40, 200, CLAIM);
      page.drawRectangle({ x: 30, y: 570, width: 300, height: 50, color: rgb(1, 1, 0), opacity: 0.4 });
    },
  ],
])('text %s is visible', async (_, paint) => {
  const document = await withClaim(paint);
  expect([textsOf(document), document.hidden]).toEqual([[SHOWN, CLAIM], []]);
});

test("a scan's invisible OCR layer is its text, but not where the image is blank", async () => {
  const document = await readPdfOf(async (write, page, pdf) => {
    page.drawImage(await pdf.embedPng(readFileSync('test/samples/scans/resume.png')), { width: 612, height: 792 });
    page.pushOperators(setTextRenderingMode(TextRenderingMode.Invisible));
    write(57, 82, 'Marisol Tenbrook', { size: 22 });
    write(57, 170, 'Runs warehouses and carrier contracts for regional food distributors in and a few more words');
    write(400, 760, CLAIM);
  });
  expect(document).toMatchObject({
    ocr: false,
    hidden: expect.arrayContaining([{ text: expect.stringContaining(CLAIM), reason: 'transparent' }]),
  });
  expect(textsOf(document)[0]).toBe('Marisol Tenbrook');
});

test('a font that maps its letters to other ones is read from the image', async () => {
  const shown = [
    'Designed booking screens with Figma',
    'Shipped services inside Docker containers',
    'Reviewed weekly releases before launch',
  ];
  const document = await readPdfOf((write, page, { context }) => {
    shown.forEach((line, i) => write(40, 100 + 20 * i, line, { size: 12 }));
    const shifted = context.stream(
      '/CIDInit /ProcSet findresource begin 12 dict begin begincmap 1 begincodespacerange <00> <FF> endcodespacerange 1 beginbfrange <61> <79> <0062> endbfrange endcmap end end',
    );
    const font = context.obj({
      Type: 'Font',
      Subtype: 'Type1',
      BaseFont: 'Helvetica',
      ToUnicode: context.register(shifted),
    });
    const { Font } = page.node.normalizedEntries();
    for (const name of Font.keys()) Font.set(PDFName.of(name.decodeText()), context.lookup(context.register(font)));
  });
  expect([document.ocr, textsOf(document)]).toEqual([true, shown]);
});

test('transparent text over a strip that shows its letters is visible', async () => {
  const document = await withClaim((write, page) => {
    page.drawRectangle({ x: 38, y: 588, width: 80, height: 14, color: WHITE });
    for (let x = 41; x < 105; x += 5) page.drawLine({ start: { x, y: 592 }, end: { x, y: 599 }, color: NAVY });
    write(40, 200, CLAIM, { opacity: 0 });
  });
  expect([textsOf(document), document.hidden]).toEqual([[SHOWN, CLAIM], []]);
});
