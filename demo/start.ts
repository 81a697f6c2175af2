import { mkdir } from 'node:fs/promises';
import { closePopup, Driver, formData, pressFill, settled, textOf } from './driver';
import { demoSite, serve } from './server';

const SCREENSHOTS = '.output/demo';
const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

const driver = await Driver.launch({ headless: !hasDisplay });
const site = await serve(demoSite);
driver.browser.on('disconnected', () => site.close());
const tab = await driver.open(`${site.url}/candidate.html`);

if (hasDisplay) {
  console.log(`The demo ATS is open at ${tab.url()}. Click MSLEF in the toolbar, and close the browser to stop.`);
} else {
  console.log('There is no display, so the clicks are made in a headless browser.\n');
  await walkThrough().finally(() => driver.browser.close());
}

async function walkThrough(): Promise<void> {
  await mkdir(SCREENSHOTS, { recursive: true });
  const popup = await settled(await driver.clickToolbarButton(tab));
  console.log(`${await textOf(popup, '.notice')}\n`);
  const rows = await popup.$$eval('.value', (values) =>
    values.map((value) => [...value.children].map((cell) => cell.textContent)),
  );
  for (const [label = '', text, confidence] of rows) console.log(`  ${label.padEnd(12)} ${text} (${confidence})`);
  await popup.screenshot({ path: `${SCREENSHOTS}/popup.png` });
  await closePopup(popup);

  await tab.goto(`${site.url}/apply.html`);
  const formPopup = await driver.clickToolbarButton(tab);
  console.log(`\n${await pressFill(formPopup)}\n`);
  await closePopup(formPopup);
  for (const [name, value] of Object.entries(await formData(tab)))
    console.log(`  ${name.padEnd(12)} ${JSON.stringify(value)}`);
  await tab.screenshot({ path: `${SCREENSHOTS}/form.png` });
  console.log(`\nScreenshots are in ${SCREENSHOTS}.`);
}
