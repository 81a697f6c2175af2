import { expect, test } from 'vitest';
import { closePopup, settled, textOf } from '@/demo/driver';
import { demoSite } from '@/demo/server';
import { saveOptions, startBrowser, startServer } from '../support/extension';
import { press } from '../support/options';
import { startGateway } from '../support/scripted-server';
import { eventually, openReview, pick, splitVote, textResume, VACANCY, valueWith } from '../support/view';

const OTHERS = { 'Ines Holloway': 'Head Baker', 'Tomas Okonkwo': 'Warehouse Supervisor', 'Odile Marchetti': 'Buyer' };

async function save(page, name, theme) {
  await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: theme }]);
  await page.mouse.move(0, 0);
  await page.screenshot({ path: `docs/images/${name}.png`, captureBeyondViewport: false });
}

test("the README's screenshots", { timeout: 120_000 }, async () => {
  const driver = await startBrowser({ args: ['--screen-info={3200x2000 devicePixelRatio=2}'] });
  const review = await openReview(driver);
  const resumes = Object.entries(OTHERS).map(([name, title]) => [
    `${name}.txt`,
    textResume(name).replace('Line Cook', title),
  ]);
  await pick(review, Object.fromEntries(resumes));
  await expect.poll(() => review.$$eval('nav li', (items) => items.length), { timeout: 15_000 }).toBe(3);

  await saveOptions(driver, { 'Gateway URL': (await startGateway(splitVote)).url });
  const site = await startServer(demoSite);
  const tab = await driver.open(`${site}/candidate.html`);
  const match = await settled(await driver.clickToolbarButton(tab));
  await press(match, 'Job match');
  await match.locator('textarea').fill(VACANCY);
  await press(match, 'Compare');
  await match.locator('summary ::-p-text(Excel)').click();
  await save(match, 'job-match', 'dark');
  await closePopup(match);

  await tab.goto(`${site}/apply.html`);
  const popup = await settled(await driver.clickToolbarButton(tab));
  await popup.keyboard.press('n');
  await eventually(popup, 'main').toMatch(/Use\s+Quillfeather Foods/);
  await popup.$eval('.entry', (entry) => (entry.closest('main').scrollTop = entry.offsetTop - 36));
  expect(await textOf(popup, 'footer')).toMatch(/^Fill/);
  await save(popup, 'popup', 'light');
  await closePopup(popup);

  await review.bringToFront();
  await review.setViewport({ width: 1360, height: 800, deviceScaleFactor: 1.5 });
  await review.locator('nav a ::-p-text(Marisol)').click();
  await valueWith(review, 'marisol.tenbrook@').click();
  await review.waitForFunction(
    () => document.querySelector('.pointed') && document.querySelector('canvas').width > 900,
  );
  await save(review, 'review', 'light');
});
