/**
 * Usage: npm run bench -- popup [FOLDER]. Times the built extension from the click on its toolbar button to the first
 * paint of the fields, on the two-page PDFs of a folder, or else on generated ones. No file is read twice.
 */
import { median } from '../core/document/layout/page';
import { timeClick } from './clicks';
import { pageCountOf, pdfs } from './pdfs';
import { closePopup, Driver, OFFLINE, serve } from './unbundled';

const RUNS = 11;
/** A worker's first file, its second, when little of its code has been optimised, and the files after that. */
const LIMITS = { cold: 600, second: undefined, warm: 200 };

const files: Uint8Array[] = [];
for await (const bytes of pdfs(process.argv[2])) {
  if ((await pageCountOf(bytes)) === 2) files.push(bytes);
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
    const { popup, time } = await timeClick(driver, tab);
    if (time !== undefined) times[kind].push(time);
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
