import { PDFDocument, type PDFFont, type PDFPage, StandardFonts } from 'pdf-lib';
import type { Block, Paragraph, Piece, Sheet } from '../sheet';

const [WIDTH, HEIGHT] = [595, 842];
const LEADING = 1.25;
const GUTTER = 16;
const FACES = {
  sans: [
    StandardFonts.Helvetica,
    StandardFonts.HelveticaOblique,
    StandardFonts.HelveticaBold,
    StandardFonts.HelveticaBoldOblique,
  ],
  serif: [
    StandardFonts.TimesRoman,
    StandardFonts.TimesRomanItalic,
    StandardFonts.TimesRomanBold,
    StandardFonts.TimesRomanBoldItalic,
  ],
  mono: [
    StandardFonts.Courier,
    StandardFonts.CourierOblique,
    StandardFonts.CourierBold,
    StandardFonts.CourierBoldOblique,
  ],
};

/** What the standard fonts can show. */
export const fitsPdf = (text: string): boolean => /^[\t -~\xA0-\xFF•–—’ŠšŽžŒœ]*$/.test(text);

interface Placed {
  text: string;
  x: number;
  font: PDFFont;
  size: number;
}

export async function renderPdf(sheet: Sheet): Promise<Uint8Array> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const fonts = FACES[sheet.font].map((face) => pdf.embedStandardFont(face));
  const pageHeight = HEIGHT - 2 * sheet.margin;
  const pages: PDFPage[] = [];

  /** Breaks pieces into lines. Only the first is narrowed, by what stands at its right. */
  function wrap(pieces: Piece[], width: number, firstWidth = width): { words: Placed[]; width: number }[] {
    const lines = [{ words: [] as Placed[], width: 0 }];
    let gap = 0;
    for (const piece of pieces) {
      const [font, size] = [fonts[(piece.bold ? 2 : 0) + (piece.italic ? 1 : 0)]!, sheet.size * (piece.size ?? 1)];
      for (const text of piece.text.match(/\S+|\s/g) ?? []) {
        const advance =
          text === '\t' ? 1.6 * size : Array.from(text).reduce((sum, letter) => sum + widthOf(font, letter) * size, 0);
        if (!text.trim()) {
          gap += advance;
          continue;
        }
        if (gap > 0 && lines.at(-1)!.width + gap + advance > (lines.length === 1 ? firstWidth : width))
          lines.push({ words: [], width: 0 });
        const line = lines.at(-1)!;
        const [last, x] = [line.words.at(-1), line.words.length > 0 ? line.width + gap : 0];
        if (last?.font === font && last.size === size && gap < size) last.text += (gap > 0 ? ' ' : '') + text;
        else line.words.push({ text, x, font, size });
        [line.width, gap] = [x + advance, 0];
      }
    }
    return lines;
  }

  /** `y` runs on through the pages. Each of these returns where it ends. */
  function drawParagraph(
    { pieces, right, bullet, centred, space = 0 }: Paragraph,
    left: number,
    width: number,
    top: number,
  ): number {
    const [margin] = wrap(right ?? [], Infinity);
    const indent = bullet ? 1.4 * sheet.size : 0;
    let y = top + space * sheet.size * LEADING;
    wrap(pieces, width - indent, width - indent - (right ? margin!.width + GUTTER : 0)).forEach((line, i) => {
      const height = LEADING * Math.max(sheet.size, ...line.words.map(({ size }) => size));
      if ((y % pageHeight) + height > pageHeight) y += pageHeight - (y % pageHeight);
      const number = Math.floor(y / pageHeight);
      while (pages.length <= number) pages.push(pdf.addPage([WIDTH, HEIGHT]));
      const baseline = HEIGHT - sheet.margin - (y % pageHeight) - 0.8 * height;
      const draw = (words: Placed[], from: number): void =>
        words.forEach(({ text, x, font, size }) =>
          pages[number]!.drawText(text, { x: from + x, y: baseline, font, size }),
        );
      if (i === 0 && bullet) draw([{ text: bullet, x: 0, font: fonts[0]!, size: sheet.size }], left + 2);
      draw(line.words, left + indent + (centred ? (width - line.width) / 2 : 0));
      if (i === 0) draw(margin!.words, left + width - margin!.width);
      y += height;
    });
    return y;
  }

  function drawBlocks(blocks: Block[], left: number, width: number, top: number): number {
    return blocks.reduce((y, block) => {
      if (!('cells' in block)) return drawParagraph(block, left, width, y);
      let x = left;
      const bottoms = block.cells.map(({ share, blocks: inner }, i) => {
        x += share * width;
        return drawBlocks(inner, x - share * width, share * width - (i < block.cells.length - 1 ? GUTTER : 0), y);
      });
      return Math.max(...bottoms);
    }, top);
  }

  drawBlocks(sheet.blocks, sheet.margin, WIDTH - 2 * sheet.margin, 0);
  return pdf.save({ useObjectStreams: false });
}

const widths = new Map<string, number>();

/** Letter by letter, since pdf-lib measures a word with the kerning that it does not draw. */
function widthOf(font: PDFFont, letter: string): number {
  const key = font.name + letter;
  if (!widths.has(key)) widths.set(key, font.widthOfTextAtSize(letter, 1));
  return widths.get(key)!;
}
