import { squash } from '../resume/text';
import { type Content, damaged, type Document, DocumentError, type Format, type HiddenText } from './document';
import { detectFormat } from './format';
import type { Host, OnProgress } from './host';
import { checkLimit } from './limits';
import { unwrap } from './unwrap';

type Reader = (bytes: Uint8Array, host: Host, onProgress: OnProgress) => Content | Promise<Content>;

/** Looking for more copies than this would make the cost grow faster than the file. */
const MOST_COPIES = 200;

/** Each reader is loaded when its format first turns up. */
const READERS: Record<Format, () => Promise<Reader>> = {
  pdf: async () => (await import('./pdf/pdf')).readPdf,
  image: async () => (await import('./ocr/image')).readImage,
  docx: async () => (await import('./flow/docx')).readDocx,
  'word-xml': async () => (await import('./flow/word-xml')).readWordXml,
  doc: async () => (await import('./flow/doc')).readDoc,
  rtf: async () => (await import('./flow/rtf')).readRtf,
  odt: async () => (await import('./flow/odt')).readOdt,
  html: async () => (await import('./flow/html')).readHtml,
  markdown: async () => (await import('./flow/markdown')).readMarkdown,
  text: async () => (await import('./flow/text')).readText,
};

/** Reads a file the way a person sees it, or throws a `DocumentError` that names the cause. */
export async function readDocument(
  bytes: Uint8Array,
  host: Host,
  onProgress: OnProgress = () => {},
): Promise<Document> {
  checkLimit('bytes', bytes.length);
  if (bytes.length === 0) throw new DocumentError('The file is empty.');
  const format = detectFormat(bytes);
  const read = await READERS[format]();
  let content: Content;
  try {
    content = await read(bytes, host, onProgress);
  } catch (cause) {
    throw cause instanceof DocumentError ? cause : damaged('file', { cause });
  }
  if (content.lines.length === 0) throw new DocumentError('The file shows no text.');
  return {
    ...content,
    format,
    lines: unwrap(content.lines),
    links: [...new Set(content.links)],
    hidden: onlyNew(content),
  };
}

/** A hidden copy of visible text hides nothing. Page breaks, shadows and responsive layouts leave such copies. */
function onlyNew({ lines, hidden }: Content): HiddenText[] {
  const shown = hidden.length > 0 ? squash(lines.map(({ text }) => text).join('')) : '';
  return hidden.filter(({ text }, i) => i >= MOST_COPIES || !shown.includes(squash(text)));
}
