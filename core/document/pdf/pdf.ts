import { type Content, damaged, DocumentError, type HiddenText } from '../document';
import type { Host, OnProgress } from '../host';
import { layOut } from '../layout/lines';
import type { Page } from '../layout/page';
import { checkLimit } from '../limits';
import { createScanner } from '../ocr/scanner';
import { discardEngine, type Engine, startEngine } from './engine';
import { isGarbled } from './garbled';
import { type PdfPage, withPage } from './geometry';
import { FEWEST_WORDS_OF_A_TEXT_PAGE, hasScan, sift } from './hidden';
import { withPlainMarkers } from './markers';
import { render, toPgm } from './render';
import { readDrawing } from './shapes';
import { readWords } from './words';

const PASSWORD_NEEDED = 4;
/** About 200 dots to the inch on A4 and Letter. */
const OCR_SIDE = 2300;
/** Text that was turned into outlines is at least this many shapes. */
const FEWEST_OUTLINES = 50;

interface PageContent extends Page {
  links: string[];
  hidden: HiddenText[];
  needsOcr: boolean;
}

export async function readPdf(bytes: Uint8Array, host: Host, onProgress: OnProgress): Promise<Content> {
  const engine = await startEngine(host);
  const { api } = engine;
  const file = api.malloc(bytes.length);
  engine.bytes.set(bytes, file);
  let pdf = 0;
  try {
    pdf = api.FPDF_LoadMemDocument(file, bytes.length, 0);
    if (pdf) return await readPages(engine, pdf, host, onProgress);
    const locked = api.FPDF_GetLastError() === PASSWORD_NEEDED;
    throw locked ? new DocumentError('The PDF is protected by a password. Save a copy without one.') : damaged('PDF');
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) discardEngine();
    throw error;
  } finally {
    api.FPDF_CloseDocument(pdf);
    api.free(file);
  }
}

async function readPages(engine: Engine, pdf: number, host: Host, onProgress: OnProgress): Promise<Content> {
  const count = engine.api.FPDF_GetPageCount(pdf);
  checkLimit('pages', count);
  let characters = 0;
  const pages = Array.from({ length: count }, (_, index) =>
    withPage(engine, pdf, index, (page) => {
      checkLimit('characters', (characters += engine.api.FPDFText_CountChars(page.text)));
      return readPage(page, pdf);
    }),
  );

  const scans = [...pages.entries()].filter(([, { needsOcr }]) => needsOcr);
  const scan = createScanner(host, scans.length, onProgress);
  for (const [index, page] of scans) {
    const picture = withPage(engine, pdf, index, (open) => render(open, 'grey', OCR_SIDE));
    const words = await scan(toPgm(picture), picture.scale);
    // A cover page with a photo and a name is better read from its own few words.
    if (words.length > page.words.length || page.words.length >= FEWEST_WORDS_OF_A_TEXT_PAGE) page.words = words;
  }
  return {
    lines: layOut(pages),
    links: pages.flatMap(({ links }) => links),
    hidden: pages.flatMap(({ hidden }) => hidden),
    ocr: scans.length > 0,
  };
}

function readPage(page: PdfPage, pdf: number): PageContent {
  const drawing = readDrawing(page);
  const { visible, hidden } = sift(page, readWords(page, drawing), drawing);
  const isPicture =
    visible.length < FEWEST_WORDS_OF_A_TEXT_PAGE &&
    (hasScan(page, drawing) || drawing.shapes.length >= FEWEST_OUTLINES);
  return {
    height: page.height,
    words: withPlainMarkers(visible, drawing.shapes),
    links: readLinks(page, pdf),
    hidden,
    needsOcr: isPicture || isGarbled(visible),
  };
}

function readLinks({ engine, handle }: PdfPage, pdf: number): string[] {
  const { api, out } = engine;
  const links: string[] = [];
  for (let position = 0; ;) {
    new DataView(engine.bytes.buffer).setInt32(out, position, true);
    if (!api.FPDFLink_Enumerate(handle, out, out + 4)) return links.filter(Boolean);
    position = engine.integer(0);
    const action = api.FPDFLink_GetAction(engine.integer(1));
    if (action) links.push(engine.text((buffer, capacity) => api.FPDFAction_GetURIPath(pdf, action, buffer, capacity)));
  }
}
