import type { WrappedPdfiumModule } from '@embedpdf/pdfium';
import { DocumentError, type Host } from './document';

const PASSWORD_NEEDED = 4;

let engine: Promise<WrappedPdfiumModule> | undefined;

async function startEngine(host: Host): Promise<WrappedPdfiumModule> {
  const [{ init }, wasmBinary] = await Promise.all([import('@embedpdf/pdfium'), host.loadAsset('pdfium.wasm')]);
  const pdfium = await init({ wasmBinary });
  pdfium.PDFiumExt_Init();
  return pdfium;
}

/** The text of every page, in the order in which the file stores it. */
export async function readPdf(bytes: Uint8Array, host: Host): Promise<string> {
  const api = await (engine ??= startEngine(host));
  const { malloc, free } = api.pdfium.wasmExports;
  const file = malloc(bytes.length);
  api.pdfium.HEAPU8.set(bytes, file);
  const pdf = api.FPDF_LoadMemDocument(file, bytes.length, '');
  try {
    if (pdf)
      return Array.from({ length: api.FPDF_GetPageCount(pdf) }, (_, page) => readPage(api, pdf, page)).join('\n');
    const locked = api.FPDF_GetLastError() === PASSWORD_NEEDED;
    throw new DocumentError(locked ? 'The PDF is protected by a password.' : 'The PDF is damaged or cut short.');
  } finally {
    api.FPDF_CloseDocument(pdf);
    free(file);
  }
}

function readPage(api: WrappedPdfiumModule, pdf: number, index: number): string {
  const page = api.FPDF_LoadPage(pdf, index);
  const textPage = api.FPDFText_LoadPage(page);
  const characters = Array.from({ length: api.FPDFText_CountChars(textPage) }, (_, i) =>
    String.fromCodePoint(api.FPDFText_GetUnicode(textPage, i)),
  );
  api.FPDFText_ClosePage(textPage);
  api.FPDF_ClosePage(page);
  return characters.join('');
}
