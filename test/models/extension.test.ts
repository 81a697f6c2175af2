import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { toJsonResume } from '@/core/resume/export/json-resume';
import { closePopup, formData, pressFill, settled } from '@/demo/driver';
import { demoSite } from '@/demo/server';
import { saveOptions, startBrowser, startServer, startSite } from '../support/extension';
import { DEMO_PDF } from '../support/resumes';
import { MODELS, serveStockModels } from '../support/stock-models';

const OUT = '.output/models';
const PATIENCE_SECONDS = 900;
const folder = process.env.RESUMES;
const files = folder
  ? readdirSync(folder)
      .filter((file) => file.endsWith('.pdf'))
      .map((file) => join(folder, file))
  : [DEMO_PDF];

let gateway;
beforeAll(async () => {
  mkdirSync(OUT, { recursive: true });
  gateway = await serveStockModels();
  return gateway.stop;
});

test.each(files)('three real models vote on %s, and the result fills a form', async (file) => {
  const { name } = parse(file);
  const driver = await startBrowser();
  await saveOptions(driver, {
    'Gateway URL': gateway.url,
    'Seconds to wait for a reply': PATIENCE_SECONDS,
    ...Object.fromEntries(MODELS.map((model, i) => [`Model ${i + 1}`, model])),
  });
  const tab = await driver.open(await startSite({ '/': ['application/pdf', readFileSync(file)] }));

  const clicked = performance.now();
  const popup = await driver.clickToolbarButton(tab);
  const busy = () => popup.$eval('main', (main) => main.ariaBusy);
  await expect.poll(busy, { timeout: PATIENCE_SECONDS * 1000, interval: 500 }).toBe('false');
  const seconds = Math.round((performance.now() - clicked) / 1000);
  const { result } = await popup.evaluate(async () =>
    Object.values(await chrome.storage.session.get()).find((item) => item.result),
  );
  console.log(`${name}: ${seconds} s`, ...result.problems);
  writeFileSync(join(OUT, `${name}.json`), JSON.stringify(toJsonResume(result.resume), null, 2));
  await popup.click('.value');
  await popup.screenshot({ path: join(OUT, `${name}.popup.png`) });
  await closePopup(popup);
  expect(result.answered).toEqual(MODELS);

  await tab.goto(`${await startServer(demoSite)}/apply.html`);
  const formPopup = await settled(await driver.clickToolbarButton(tab));
  expect(await pressFill(formPopup)).toMatch(/^Filled \d+ of 11/);
  await closePopup(formPopup);
  await tab.screenshot({ path: join(OUT, `${name}.form.png`) });
  expect((await formData(tab)).email).toBe(result.resume.basics.email?.value ?? '');
});
