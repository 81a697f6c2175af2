/**
 * Usage: npm run bench -- popup [FOLDER]. Times the built extension from the click on its toolbar button to the first
 * paint of the fields, on the two-page PDFs of a folder, or else on generated ones. No file is read twice.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { PDFDocument } from 'pdf-lib';
import { generate } from '../cli/training/synth/generate';
import { median } from '../core/document/layout/page';
import { closePopup, Driver, OFFLINE, serve, settled } from './unbundled';

const RUNS = 11;
/** A worker's first file, its second, when little of its code has been optimised, and the files after that. */
const LIMITS = { cold: 600, second: undefined, warm: 200 };
/** A person looks at a page before they click, so its own loading is over. */
const PAUSE = 1000;

async function* pdfs(folder?: string): AsyncGenerator<Uint8Array> {
  if (folder) {
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.pdf'));
    for (const name of names) yield readFileSync(join(folder, name));
    return;
  }
  for (let index = 0; ; index++) {
    const { extension, bytes } = await generate(1, index);
    if (extension === 'pdf') yield bytes;
  }
}

/** Runs in the popup. The name is painted in the same frame as the fields. */
function paintedAt(): Promise<number> {
  return new Promise((done) =>
    new PerformanceObserver((list) => done(performance.timeOrigin + (list.getEntries()[0]?.startTime ?? NaN))).observe({
      type: 'element',
      buffered: true,
    }),
  );
}

const files: Uint8Array[] = [];
for await (const bytes of pdfs(process.argv[2])) {
  if ((await PDFDocument.load(bytes, { ignoreEncryption: true })).getPageCount() === 2) files.push(bytes);
  if (files.length === 3 * RUNS) break;
}

const server = await serve(({ url = '' }, response) => {
  if (url.endsWith('.pdf'))
    response.writeHead(200, { 'content-type': 'application/pdf' }).end(files[parseInt(url.slice(1))]);
  else response.writeHead(200, { 'content-type': 'text/html' }).end(`<h1>Candidate</h1><iframe src="${url}.pdf">`);
});
const driver = await Driver.launch({ args: [OFFLINE] });
try {
  const times: Record<keyof typeof LIMITS, number[]> = { cold: [], second: [], warm: [] };
  await driver.pin();
  const tab = await driver.open('about:blank');
  for (const index of files.keys()) {
    const kind = index >= 2 * RUNS ? 'warm' : index % 2 === 0 ? 'cold' : 'second';
    await tab.goto(`${server.url}/${index}`);
    if (kind === 'cold') await driver.stopWorker();
    await setTimeout(PAUSE);
    const clickedAt = Date.now();
    // Attaching to the popup would slow it, so that waits until the fields are there.
    const click = (): Promise<void> => tab.triggerExtensionAction(driver.extension).then(() => setTimeout(PAUSE));
    const popup = await settled(await driver.popupAfter(click));
    if (await popup.$('.value')) times[kind].push(Math.round((await popup.evaluate(paintedAt)) - clickedAt));
    await closePopup(popup);
  }
  console.table(
    Object.entries(times).map(([worker, each]) => ({
      worker,
      runs: each.length,
      median: median(each),
      least: Math.min(...each),
      most: Math.max(...each),
      limit: LIMITS[worker as keyof typeof LIMITS],
    })),
  );
} finally {
  await driver.browser.close();
  server.close();
}
