import { checkSize, type Document, DocumentError, type Host } from './document';
import { readPdf } from './pdf';

/** Reads a PDF or plain text, recognised by its content. */
export async function readDocument(bytes: Uint8Array, host: Host): Promise<Document> {
  checkSize(bytes.length);
  if (bytes.length === 0) throw new DocumentError('The file is empty.');
  const start = new TextDecoder().decode(bytes.subarray(0, 1024));
  if (start.includes('%PDF-')) return readText(await readPdf(bytes, host));
  if (/\0|^\s*[<{]/.test(start))
    throw new DocumentError('This type of file is not supported. Use a PDF or plain text.');
  return readText(new TextDecoder().decode(bytes));
}

export function readText(text: string): Document {
  const lines = text
    .split(/[\r\n]+/)
    .map((line) => ({ text: line.trim().replace(/\s{3,}/g, '\t') }))
    .filter((line) => line.text);
  if (lines.length === 0) throw new DocumentError('The file has no text. It may be a scan.');
  return { lines };
}
