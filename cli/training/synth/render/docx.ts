import { escapeUTF8 } from 'entities';
import { strToU8, zipSync } from 'fflate';
import type { Block, Piece, Sheet } from '../sheet';

const FONTS = { sans: 'Calibri', serif: 'Cambria', mono: 'Courier New' };
const OPEN_XML = 'http://schemas.openxmlformats.org';
/** In twentieths of a point. */
const TEXT_WIDTH = 9000;

export function renderDocx(sheet: Sheet): Uint8Array {
  const run = ({ text, bold, italic, size = 1 }: Piece): string => {
    const properties = `<w:rFonts w:ascii="${FONTS[sheet.font]}"/>${bold ? '<w:b/>' : ''}${italic ? '<w:i/>' : ''}<w:sz w:val="${Math.round(2 * size * sheet.size)}"/>`;
    const content = text
      .split('\t')
      .map((part) => `<w:t xml:space="preserve">${escapeUTF8(part)}</w:t>`)
      .join('<w:tab/>');
    return text && `<w:r><w:rPr>${properties}</w:rPr>${content}</w:r>`;
  };
  const write = (blocks: Block[], width: number): string =>
    blocks
      .map((block) => {
        if ('cells' in block) {
          const cells = block.cells.map(({ share, blocks: inner }) => {
            const own = Math.round(share * width);
            // A cell must end in a paragraph.
            return `<w:tc><w:tcPr><w:tcW w:w="${own}" w:type="dxa"/></w:tcPr>${write(inner, own)}${'cells' in (inner.at(-1) ?? block) ? '<w:p/>' : ''}</w:tc>`;
          });
          return `<w:tbl><w:tr>${cells.join('')}</w:tr></w:tbl>`;
        }
        const { pieces, right, bullet, centred, space = 0 } = block;
        const tabs = right ? `<w:tabs><w:tab w:val="right" w:pos="${width}"/></w:tabs>` : '';
        const all = [{ text: bullet ? `${bullet} ` : '' }, ...pieces, ...(right ? [{ text: '\t' }, ...right] : [])];
        return `<w:p><w:pPr>${tabs}<w:spacing w:before="${Math.round(240 * space)}"/>${centred ? '<w:jc w:val="center"/>' : ''}</w:pPr>${all.map(run).join('')}</w:p>`;
      })
      .join('');

  const parts = {
    '[Content_Types].xml': `<Types xmlns="${OPEN_XML}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Override PartName="/word/document.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>`,
    '_rels/.rels': `<Relationships xmlns="${OPEN_XML}/package/2006/relationships"><Relationship Id="r1" Type="${OPEN_XML}/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/></Relationships>`,
    'word/document.xml': `<w:document xmlns:w="${OPEN_XML}/wordprocessingml/2006/main"><w:body>${write(sheet.blocks, TEXT_WIDTH)}</w:body></w:document>`,
  };
  // A fixed time keeps a seed's files the same, byte for byte.
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])), {
    mtime: '2026-01-01T12:00',
  });
}
