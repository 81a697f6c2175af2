/** Usage: npm run bench -- forms [FOLDER]. Times scanning and planning on saved pages. */
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Rolldown } from 'vite';
import type { Job } from '../core/extension/job';
import { scanSchema } from '../core/form/field';
import { plan } from '../core/form/plan/plan';
import { fastestOf } from './timing';
import { closePopup, demoSite, Driver, OFFLINE, serve, settled } from './unbundled';

const RUNS = 5;
const folder = process.argv[2] ?? 'demo/site';
const [scanner] = (await build({
  configFile: false,
  logLevel: 'warn',
  build: { write: false, lib: { entry: 'core/form/scan/scan.ts', name: 'scanner', formats: ['iife'] } },
})) as Rolldown.RolldownOutput[];

const server = await serve(demoSite);
const driver = await Driver.launch({ args: [OFFLINE] });
try {
  const popup = await settled(await driver.clickToolbarButton(await driver.open(`${server.url}/resume.pdf`)));
  const stored = (await popup.evaluate('chrome.storage.session.get()')) as Record<string, Job>;
  const resume = Object.entries(stored).find(([key]) => key.startsWith('job.'))?.[1].result.resume;
  if (!resume) throw new Error('The demo resume was not read.');
  await closePopup(popup);

  const rows = [];
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.html'))) {
    const page = await driver.open(pathToFileURL(resolve(folder, file)).href);
    await page.evaluate(scanner?.output[0].code ?? '');
    const timeScan = async (): Promise<number> =>
      Number(await page.evaluate('start = performance.now(); scanner.scan(); performance.now() - start'));
    const scans = [];
    for (let run = 0; run < RUNS; run++) scans.push(await timeScan());
    const scan = scanSchema.parse(await page.evaluate('scanner.scan()'));
    const planning = await fastestOf(RUNS, () => plan(scan, { resume, text: '' }));
    const [firstScan, bestScan, bestPlan] = [scans[0] ?? 0, Math.min(...scans), planning].map(Math.round);
    rows.push({ file, fields: scan.fields.length, firstScan, bestScan, bestPlan });
    await page.close();
  }
  console.table(rows);
} finally {
  await driver.browser.close();
  server.close();
}
