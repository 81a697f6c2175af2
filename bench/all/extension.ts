import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Page } from 'puppeteer-core';
import type { Driver as Browser } from '../../demo/driver';
import { timeClick, timeFill } from '../clicks';
import { millisecondsFor } from '../timing';
import { closePopup, demoSite, Driver, OFFLINE, serve, settled, textOf } from '../unbundled';
import type { Inputs } from './inputs';
import { coldAndWarm, type Row } from './row';

/** As many as the review page keeps. */
const BATCH = 50;
/** A resume that has been read is not read again. */
const FORGET = 'chrome.storage.session.clear()';

/** A cold run starts with the worker stopped. */
export async function* timeExtension({ resumes, folders, longForm }: Inputs): AsyncGenerator<Row> {
  let shown: Record<string, string | Buffer> = {};
  const server = await serve((request, response) => {
    const content = shown[request.url ?? ''];
    if (content === undefined) demoSite(request, response);
    else response.writeHead(200, request.url === '/' ? { 'content-type': 'text/html' } : {}).end(content);
  });
  const driver = await Driver.launch({ args: [OFFLINE] });
  try {
    await driver.pin();
    const tab = await driver.open('about:blank');
    for (const [input, file] of Object.entries(resumes)) {
      const [name, content] = [basename(file), readFileSync(file)];
      const link = `<h1>Candidate</h1><a href="${name}" download>Resume</a>`;
      shown = { '/': name.endsWith('.html') ? content : link, [`/${name}`]: content };
      yield { feature: 'Popup', input, ...(await coldAndWarm((isCold) => timePopup(driver, tab, server.url, isCold))) };
    }

    const [folder = ''] = Object.values(folders);
    const batch = readdirSync(folder).map((name) => join(folder, name));
    const drops = Object.entries(resumes).map(([input, file]) => [input, [file]] as const);
    for (const [input, files] of [...drops, [`${BATCH} PDFs`, batch.slice(0, BATCH)] as const])
      yield { feature: 'Review page', input, ...(await coldAndWarm((isCold) => timeDrop(driver, files, isCold))) };

    await tab.goto(`${server.url}/resume.pdf`);
    await closePopup(await settled(await driver.clickToolbarButton(tab)));
    shown = { '/': longForm };
    for (const [input, path] of Object.entries({ '11 fields': '/apply.html', '500 fields': '/' }))
      yield {
        feature: 'Fill',
        input,
        ...(await coldAndWarm((isCold) => timeForm(driver, server.url + path, isCold))),
      };
  } finally {
    await driver.browser.close();
    server.close();
  }
}

async function timePopup(driver: Browser, tab: Page, url: string, isCold: boolean): Promise<number> {
  await tab.goto(url);
  if (isCold) await driver.stopWorker();
  const { popup, time } = await timeClick(driver, tab);
  if (time === undefined) throw new Error(`The popup showed no resume: ${await textOf(popup)}`);
  await popup.evaluate(FORGET);
  await closePopup(popup);
  return time;
}

/** From choosing the files until the last is read, and the first shows its fields beside its page or its text. */
async function timeDrop(driver: Browser, files: readonly string[], isCold: boolean): Promise<number> {
  const page = await driver.open(`chrome-extension://${driver.extension.id}/review.html`);
  const picker = await page.waitForSelector('input[type=file]');
  await page.waitForNetworkIdle({ idleTime: 300 });
  if (isCold) await driver.stopWorker();
  const time = await millisecondsFor(async () => {
    await picker?.uploadFile(...files);
    await page.waitForSelector('body:has(.value):has(.page canvas[width], .sheet):not(:has(progress))');
  });
  await page.evaluate(FORGET);
  await page.close();
  return time;
}

async function timeForm(driver: Browser, url: string, isCold: boolean): Promise<number> {
  const tab = await driver.open(url);
  const popup = await settled(await driver.clickToolbarButton(tab));
  await popup.waitForNetworkIdle({ idleTime: 300 });
  if (isCold) await driver.stopWorker();
  const time = await timeFill(popup);
  await closePopup(popup);
  await tab.close();
  return time;
}
