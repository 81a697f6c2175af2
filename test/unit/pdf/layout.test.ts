import { degrees, PDFString, setCharacterSpacing, StandardFonts } from 'pdf-lib';
import { expect, test } from 'vitest';
import { column, readPdfOf, textsOf } from '../../support/pdfs';

const SIDEBAR = ['Contact', 'ines@example.org', 'Skills', 'Welding', 'Rigging'];
const MAIN = [
  'Experience',
  'Lead Welder at Harrow Tank and Boiler Works',
  'Welded pressure vessels for twelve plants',
  'Education',
  'Fenwick College',
];

test('a line has its page, box, size and boldness', async () => {
  const { lines } = await readPdfOf((write) => {
    write(50, 100, 'Ines Holloway', { size: 20, bold: true });
    write(50, 130, 'Welder', { bold: true });
    write(87, 130, 'at Harrow Tank Works');
  });
  expect(lines).toMatchObject([
    { text: 'Ines Holloway', page: 1, size: 20, bold: true, box: { left: 50, top: 84, bottom: 104 } },
    {
      text: 'Welder at Harrow Tank Works',
      bold: false,
      styles: [
        { column: 0, bold: true },
        { column: 7, bold: false },
      ],
    },
  ]);
});

test.each([
  ['left', 40, 200],
  ['right', 450, 40],
])(
  'a sidebar at the %s comes out whole after the name, even if the file stores it row by row',
  async (_, sidebarX, mainX) => {
    const document = await readPdfOf((write) => {
      write(mainX, 100, 'Ines Holloway', { size: 20 });
      SIDEBAR.forEach((line, i) => {
        write(sidebarX, 130 + 13 * i, line);
        write(mainX, 130 + 13 * i, MAIN[i]);
      });
    });
    expect(textsOf(document)).toEqual(['Ines Holloway', ...SIDEBAR, ...MAIN]);
  },
);

test('the main column runs on to the next page unbroken by the sidebar', async () => {
  const document = await readPdfOf(
    (write) => {
      column(write, 40, 130, MAIN.slice(0, 3));
      column(write, 450, 130, SIDEBAR);
    },
    (write) => column(write, 40, 130, ['Trained four apprentices', ...MAIN.slice(3)]),
  );
  expect(textsOf(document)).toEqual([...SIDEBAR, ...MAIN.slice(0, 3), 'Trained four apprentices', ...MAIN.slice(3)]);
});

test('dates at the right margin stay with their entries, even if the file stores them last', async () => {
  const document = await readPdfOf((write) => {
    column(write, 40, 100, ['Lead Welder', 'Harrow Tank', 'Pipefitter', 'Quay Repair']);
    column(write, 480, 100, ['2019 - 2022', 'Toledo, OH', '2015 - 2019', 'Erie, PA']);
  });
  expect(textsOf(document)).toEqual([
    'Lead Welder\t2019 - 2022',
    'Harrow Tank\tToledo, OH',
    'Pipefitter\t2015 - 2019',
    'Quay Repair\tErie, PA',
  ]);
});

test('a date that wraps in a left cell stays whole, and a heading in the margin gets its own line', async () => {
  const document = await readPdfOf((write) => {
    write(40, 100, 'Experience');
    write(140, 100, 'Ten years in heavy industry');
    column(write, 40, 130, ['September 2019 -', 'March 2022']);
    column(write, 140, 130, ['Lead Welder', 'Harrow Tank and Boiler Works']);
  });
  expect(textsOf(document)).toEqual([
    'Experience',
    'Ten years in heavy industry',
    'September 2019 - March 2022\tLead Welder',
    'Harrow Tank and Boiler Works',
  ]);
});

test('a list in two columns keeps its wrapped items whole, with bullets that are drawn as shapes', async () => {
  const document = await readPdfOf((write, page) => {
    write(40, 100, 'Skills');
    column(write, 60, 113, ['Reading drawings and', 'weld symbols', 'Rigging']);
    column(write, 250, 113, ['Plasma cutting', 'Brazing']);
    for (const [x, y] of [
      [52, 110],
      [52, 136],
      [242, 110],
      [242, 123],
    ])
      page.drawCircle({ x, y: 792 - y, size: 1.6, color: { type: 'Grayscale', gray: 0 } });
    write(40, 170, 'Education');
  });
  expect(textsOf(document)).toEqual([
    'Skills',
    '• Reading drawings and',
    'weld symbols',
    '• Rigging',
    '• Plasma cutting',
    '• Brazing',
    'Education',
  ]);
});

test('page numbers and repeated headers go, and contact details from the margins stay once', async () => {
  const page = (number, body) => (write) => {
    write(40, 30, 'Ines Holloway | ines@example.org');
    write(40, 200, body);
    write(40, 770, '+1 419 555 0110');
    write(500, 770, `Page ${number} of 2`);
  };
  expect(textsOf(await readPdfOf(page(1, 'Welded tanks'), page(2, 'Fitted pipes')))).toEqual([
    'Ines Holloway | ines@example.org',
    'Welded tanks',
    'Fitted pipes',
    '+1 419 555 0110',
  ]);
});

test.each([2, 3.5, 6])('a heading with %s points between its letters is read as words', async (spacing) => {
  const document = await readPdfOf((write, page) => {
    page.pushOperators(setCharacterSpacing(spacing));
    write(40, 100, 'WORK EXPERIENCE');
  });
  expect(textsOf(document)).toEqual(['WORK EXPERIENCE']);
});

test('words and addresses that wrap in the middle are mended', async () => {
  const lines = [
    'Led the implemen-',
    'tation of a cross-',
    'functional review',
    'ines.holloway@exam',
    'ple.org',
    'linkedin.com/in/ines-',
    'holloway',
  ];
  expect(textsOf(await readPdfOf((write) => column(write, 40, 100, lines)))).toEqual([
    'Led the implementation',
    'of a cross-functional',
    'review',
    'ines.holloway@example.org',
    'linkedin.com/in/ines-holloway',
  ]);
});

test('a double letter that is drawn glyph by glyph keeps both', async () => {
  const document = await readPdfOf(async (write, _, pdf) => {
    const font = await pdf.embedFont(StandardFonts.TimesRomanItalic);
    let x = 40;
    for (const letter of 'Staff offer') {
      write(x, 100, letter, { font });
      x += font.widthOfTextAtSize(letter, 10) * 0.9;
    }
  });
  expect(textsOf(document)).toEqual(['Staff offer']);
});

test('a page that is stored on its side is read upright', async () => {
  const document = await readPdfOf((write, page) => {
    page.setRotation(degrees(90));
    write(100, 700, 'Ines Holloway', { rotate: degrees(90) });
    write(115, 700, 'Lead Welder', { rotate: degrees(90) });
  });
  expect(textsOf(document)).toEqual(['Ines Holloway', 'Lead Welder']);
});

test('a link is found behind an icon', async () => {
  const { links } = await readPdfOf((write, page, { context }) => {
    write(40, 100, 'Ines Holloway');
    const A = { S: 'URI', URI: PDFString.of('mailto:ines@example.org') };
    page.node.addAnnot(
      context.register(context.obj({ Type: 'Annot', Subtype: 'Link', Rect: [200, 690, 212, 702], A })),
    );
  });
  expect(links).toEqual(['mailto:ines@example.org']);
});

test('cells that are centred vertically make one row', async () => {
  const document = await readPdfOf((write) => {
    write(40, 106, '1');
    column(write, 80, 100, ['Harrow Tank and', 'Boiler Works']);
    write(220, 106.5, 'Welder');
    write(320, 106.5, '2019 - 2022');
  });
  expect(textsOf(document)).toEqual(['1\tHarrow Tank and Boiler Works\tWelder\t2019 - 2022']);
});

test('cards side by side come out one after the other, below a centred name', async () => {
  const cards = [
    ['Fenwick College', 'Diploma in Welding', '2016 - 2018'],
    ['Dunmore Academy', 'Certificate in Rigging', '2014 - 2015'],
    ['Pellam High School', 'High School Diploma', '2010 - 2014'],
  ];
  const document = await readPdfOf((write) => {
    write(254, 100, 'Ines Holloway');
    write(269, 113, 'Welder');
    cards.forEach((card, i) => column(write, 40 + 200 * i, 150, card));
  });
  expect(textsOf(document)).toEqual(['Ines Holloway', 'Welder', ...cards.flat()]);
});

test('slightly spaced capitals stay one word', async () => {
  const document = await readPdfOf((write, page) => {
    page.pushOperators(setCharacterSpacing(4.5));
    write(40, 100, 'HOLLOWAY', { size: 30 });
  });
  expect(textsOf(document)).toEqual(['HOLLOWAY']);
});

test('a wrapped address is mended before a note in brackets', async () => {
  const document = await readPdfOf((write) =>
    column(write, 40, 100, ['www.example.org/in/ines-', 'holloway (Portfolio)']),
  );
  expect(textsOf(document)[0]).toBe('www.example.org/in/ines-holloway');
});
