/** Usage: npm run bench -- documents FOLDER. Times the PDFs in it against the engine's own work, and checks for leaks. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PDFDocument } from 'pdf-lib';
import { host } from '../cli/host';
import { median } from '../core/document/layout/page';
import { startEngine } from '../core/document/pdf/engine';
import { readDocument } from '../core/document/read';
import { parseResume } from '../core/ensemble/pipeline';
import { parseSettings } from '../core/ensemble/settings';
import { fastestOf } from './timing';

const folder = process.argv[2] ?? 'demo/site';
const engine = await startEngine(host);
const settings = parseSettings({});
const read = (bytes: Uint8Array) => readDocument(bytes, host);

/** The least that any reader must do: load each page and copy its text out. */
function extractBare(bytes: Uint8Array): void {
  const { api } = engine;
  const file = api.malloc(bytes.length);
  engine.bytes.set(bytes, file);
  const pdf = api.FPDF_LoadMemDocument(file, bytes.length, 0);
  for (let index = 0; index < api.FPDF_GetPageCount(pdf); index++) {
    const page = api.FPDF_LoadPage(pdf, index);
    const text = api.FPDFText_LoadPage(page);
    const count = api.FPDFText_CountChars(text);
    const buffer = api.malloc(2 * count + 2);
    api.FPDFText_GetText(text, 0, count, buffer);
    new TextDecoder('utf-16le').decode(engine.bytes.subarray(buffer, buffer + 2 * count));
    api.free(buffer);
    api.FPDFText_ClosePage(text);
    api.FPDF_ClosePage(page);
  }
  api.FPDF_CloseDocument(pdf);
  api.free(file);
}

async function repeated(bytes: Uint8Array, times: number): Promise<Uint8Array> {
  const [source, copy] = await Promise.all([PDFDocument.load(bytes), PDFDocument.create()]);
  for (let i = 0; i < times; i++)
    for (const page of await copy.copyPages(source, source.getPageIndices())) copy.addPage(page);
  return copy.save();
}

const files: Uint8Array[] = [];
for (const name of readdirSync(folder).filter((file) => file.endsWith('.pdf'))) {
  const bytes = readFileSync(join(folder, name));
  const withoutOcr = { ...host, recognise: () => Promise.reject(new Error('Scans are not timed.')) };
  await readDocument(bytes, withoutOcr).then(
    () => files.push(bytes),
    () => {},
  );
}

const megabytes = (bytes: number): string => `${(bytes / 2 ** 20).toFixed(1)} MB`;
const memory: string[] = [];
for (let i = 1; i <= 1000; i++) {
  const document = await read(files[i % files.length] ?? new Uint8Array());
  await parseResume(document, settings, host).catch(() => {});
  if (i % 250 === 0) memory.push(`${megabytes(engine.bytes.length)} after ${i}`);
}
console.log(`WASM memory over 1,000 files: ${memory.join(', ')}`);

const timings = [];
for (const bytes of files) {
  timings.push({
    bytes,
    bare: await fastestOf(9, () => extractBare(bytes)),
    reading: await fastestOf(9, () => read(bytes)),
    parsing: await fastestOf(9, async () => parseResume(await read(bytes), settings, host).catch(() => {})),
  });
}
console.log(
  `Medians over ${files.length} PDFs. Engine alone: ${median(timings.map(({ bare }) => bare)).toFixed(1)} ms`,
);
for (const step of ['reading', 'parsing'] as const) {
  const ratios = timings.map((timing) => timing[step] / timing.bare);
  const time = median(timings.map((timing) => timing[step]));
  console.log(
    `  ${step}: ${time.toFixed(1)} ms, ${median(ratios).toFixed(2)} times the engine (worst ${Math.max(...ratios).toFixed(2)})`,
  );
}

const usual = timings.toSorted((a, b) => a.bare - b.bare)[timings.length >> 1]?.bytes ?? new Uint8Array();
for (const times of [1, 2, 5, 10]) {
  const bytes = await repeated(usual, times);
  const time = await fastestOf(5, () => read(bytes));
  gc?.();
  const before = process.memoryUsage().heapUsed;
  const { lines } = await read(bytes);
  const allocated = megabytes(process.memoryUsage().heapUsed - before);
  console.log(
    `${times} times the median file: ${lines.length} lines, ${time.toFixed(1)} ms, ${allocated} allocated, ${megabytes(engine.bytes.length)} WASM`,
  );
}
