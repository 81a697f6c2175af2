import { PDFDocument, StandardFonts } from 'pdf-lib';
import { host } from '@/cli/host';
import { readDocument } from '@/core/document/read';

export const read = (bytes, onProgress?) => readDocument(bytes, host, onProgress);
export const textsOf = ({ lines }) => lines.map(({ text }) => text);

/** A PDF with a page for each function. It gets `write(x, y, text, options)`, with `y` from the top, and the page. */
export async function pdfOf(...painters) {
  const pdf = await PDFDocument.create();
  const [font, boldFont] = await Promise.all([
    pdf.embedFont(StandardFonts.Helvetica),
    pdf.embedFont(StandardFonts.HelveticaBold),
  ]);
  for (const paint of painters) {
    const page = pdf.addPage([612, 792]);
    const write = (x, y, text, { bold = false, ...options } = {}) =>
      page.drawText(text, { x, y: 792 - y, size: 10, font: bold ? boldFont : font, ...options });
    await paint(write, page, pdf);
  }
  return pdf.save();
}

export const readPdfOf = async (...painters) => read(await pdfOf(...painters));

/** Writes lines one under the other. */
export function column(write, x, y, lines) {
  lines.forEach((line, i) => write(x, y + 13 * i, line));
}
