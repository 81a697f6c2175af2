import { expect, test } from 'vitest';
import { readDoc } from '@/core/document/flow/doc';
import { readDocx } from '@/core/document/flow/docx';
import { readWordXml } from '@/core/document/flow/word-xml';
import { sample, texts, utf8, zip } from './files';

const run = (text: string, properties = ''): string => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
const p = (text: string, properties = ''): string => `<w:p>${run(text, properties)}</w:p>`;
const document = (body: string): string => `<w:document><w:body>${body}</w:body></w:document>`;
const docx = (body: string, parts = {}): Uint8Array => zip({ 'word/document.xml': document(body), ...parts });
const related = (targets: Record<string, string>) => ({
  'word/_rels/document.xml.rels': `<Relationships>${Object.entries(targets)
    .map(([id, target]) => `<Relationship Id="${id}" Target="${target}"/>`)
    .join('')}</Relationships>`,
});
const WHITE = '<w:color w:val="FFFFFF"/>';

test('content controls and insertions are read, and deletions and field codes are not', async () => {
  const mark = (type: string): string => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
  const content = await readDocx(
    docx(`<w:sdt><w:sdtContent>${p('Marisol')}</w:sdtContent></w:sdt>
      <w:p><w:moveFrom>${run('Junior ')}</w:moveFrom><w:ins>${run('Manager')}</w:ins></w:p>
      <w:p>${mark('begin')}<w:r><w:instrText>HYPERLINK "mailto:m@example.org"</w:instrText></w:r>
      ${mark('separate')}${run('Write<w:br/>to me')}${mark('end')}</w:p>`),
  );
  expect(texts(content)).toEqual(['Marisol', 'Manager', 'Write', 'to me']);
  expect(content.links).toEqual(['mailto:m@example.org']);
});

test('a link behind an icon is found', async () => {
  const icon = '<w:drawing><wp:inline><wp:docPr><a:hlinkClick r:id="icon"/></wp:docPr></wp:inline></w:drawing>';
  const content = await readDocx(docx(`<w:p><w:r>${icon}</w:r></w:p>`, related({ icon: 'https://example.org/m' })));
  expect(content.links).toEqual(['https://example.org/m']);
});

test('a title page has its own header, and a later one adds only contact details', async () => {
  const section = `<w:sectPr><w:headerReference w:type="default" r:id="later"/>
    <w:headerReference w:type="first" r:id="first"/><w:titlePg/></w:sectPr>`;
  const bytes = docx(p('Summary') + section, {
    ...related({ later: 'header1.xml', first: 'header2.xml' }),
    'word/header1.xml': `<w:hdr>${p('Tenbrook, continued')}</w:hdr>`,
    'word/header2.xml': `<w:hdr>${p('Marisol Tenbrook')}</w:hdr>`,
  });
  expect(texts(await readDocx(bytes))).toEqual(['Marisol Tenbrook', 'Summary']);
});

test('styles hide text and shade tables, even when they inherit in a circle', async () => {
  const styles = `<w:styles>
    <w:style w:styleId="A"><w:basedOn w:val="B"/></w:style>
    <w:style w:styleId="B"><w:basedOn w:val="A"/><w:rPr><w:vanish/></w:rPr></w:style>
    <w:style w:styleId="T"><w:tblStylePr><w:tcPr><w:shd w:val="clear" w:fill="1F3864"/></w:tcPr></w:tblStylePr></w:style>
  </w:styles>`;
  const body = `${p('COBOL', '<w:rStyle w:val="A"/>')}${p('SQL', '<w:rStyle w:val="A"/><w:vanish w:val="0"/>')}
    ${p('Rust', '<w14:textFill><w14:noFill/></w14:textFill>')}
    <w:tbl><w:tblPr><w:tblStyle w:val="T"/></w:tblPr><w:tr><w:tc>${p('Skills', WHITE)}</w:tc></w:tr></w:tbl>`;
  const content = await readDocx(docx(body, { 'word/styles.xml': styles }));
  expect(texts(content)).toEqual(['SQL', 'Skills']);
  expect(content.hidden).toEqual([
    { text: 'COBOL', reason: 'marked as hidden' },
    { text: 'Rust', reason: 'transparent' },
  ]);
});

test('white text on a shape in a theme colour is visible', async () => {
  const banner = `<w:drawing><wp:anchor behindDoc="1"><wp:extent cx="7000000" cy="900000"/><wps:wsp><wps:spPr>
    <a:solidFill><a:schemeClr val="accent1"/></a:solidFill></wps:spPr></wps:wsp></wp:anchor></w:drawing>`;
  expect(texts(await readDocx(docx(`<w:p><w:r>${banner}</w:r>${run('Marisol', WHITE)}</w:p>`)))).toEqual(['Marisol']);
});

test('a web page that is wrapped in a .docx is read', async () => {
  const bytes = docx('<w:altChunk r:id="page"/>', {
    ...related({ page: '/word/page.html' }),
    'word/page.html': '<h1>Marisol</h1>',
  });
  expect(texts(await readDocx(bytes))).toEqual(['Marisol']);
});

test('flat OPC is read, with its VML text box', () => {
  const box = `<w:pict><v:rect fillcolor="#1f3864"><v:textbox><w:txbxContent>${p('SQL', WHITE)}</w:txbxContent></v:textbox></v:rect></w:pict>`;
  const xml = `<pkg:package><pkg:part pkg:name="/word/document.xml"><pkg:xmlData>
    ${document(`<w:p>${run('Marisol')}<w:r>${box}</w:r></w:p>`)}</pkg:xmlData></pkg:part></pkg:package>`;
  expect(texts(readWordXml(utf8(xml)))).toEqual(['Marisol', 'SQL']);
});

test('a zip bomb is refused, also when it understates its size', async () => {
  const bomb = Buffer.from(docx(' '.repeat(21 * 2 ** 20)));
  await expect(readDocx(bomb)).rejects.toThrow('limit of 20 MB');
  bomb.writeUInt32LE(1000, 22);
  await expect(readDocx(bomb)).rejects.toThrow('limit of 20 MB');
});

test('a part that is not needed is not unpacked', async () => {
  const bytes = docx(p('Marisol'), { 'word/media/photo.bmp': ' '.repeat(21 * 2 ** 20) });
  expect(texts(await readDocx(bytes))).toEqual(['Marisol']);
});

test('endless nesting and XML that is cut short are refused', async () => {
  await expect(readDocx(docx('<w:sdt>'.repeat(100_000)))).rejects.toThrow('too complex');
  expect(() => readWordXml(sample('resume.word.xml').subarray(0, -500))).toThrow('cut short');
});

test.each([
  ['protected by a password', 10, 0x13_00],
  ['Word 95 or earlier', 2, 0x68],
])('a .doc that is %s says so', (cause, offset, value) => {
  const file = Buffer.from(sample('resume.doc'));
  file.writeUInt16LE(value, file.indexOf('eca5', 0, 'hex') + offset);
  expect(() => readDoc(file)).toThrow(cause);
});

test('a .doc whose sectors form a loop is refused', () => {
  const file = Buffer.from(sample('resume.doc'));
  const [directory, table] = [file.readUInt32LE(48), file.readUInt32LE(76)];
  file.writeUInt32LE(directory, (table + 1) * 512 + directory * 4);
  expect(() => readDoc(file)).toThrow('damaged');
});
