import { mkdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { closePopup, pressFill, settled, textOf } from '@/demo/driver';
import { demoSite } from '@/demo/server';
import { saveOptions, startBrowser, startServer, startSite } from '../support/extension';
import { gate } from '../support/faults';
import { expectAccessible, press } from '../support/options';
import { refused, startGateway } from '../support/scripted-server';
import { eventually, labelled, openReview, pick, splitVote, textResume, VACANCY, valueWith } from '../support/view';

/** With SCREENSHOTS set to a folder, each state is also saved there, for a person to look at. */
async function check(page, state) {
  const folder = process.env.SCREENSHOTS;
  await expectAccessible(page);
  for (const value of folder ? ['light', 'dark'] : []) {
    mkdirSync(folder, { recursive: true });
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
    await page.screenshot({ path: `${folder}/${state}-${value}.png`, captureBeyondViewport: false });
  }
}

test('axe finds no fault in the popup, from empty to filled, in either theme', { timeout: 180_000 }, async () => {
  const driver = await startBrowser();
  const store = await startSite({ '/cv.pdf': ['application/pdf', readFileSync('demo/site/resume.pdf')] });
  const odd = await startSite({
    '/none': ['text/html', '<p>Nothing here</p>'],
    '/two': ['text/html', '<p><a href="/a.pdf">old-cv.pdf</a> May 2020<p><a href="/b.pdf">new-cv.pdf</a> May 2024'],
    '/blocked': [
      'text/html',
      `<iframe title="Resume" src="${store.replace('127.0.0.1', 'files.test')}/cv.pdf"></iframe>`,
    ],
    '/damaged': ['text/html', '<embed src="/cut.pdf">'],
    '/cut.pdf': ['application/pdf', '%PDF-1.7 cut'],
  });
  for (const state of ['none', 'two', 'blocked', 'damaged']) {
    const popup = await settled(await driver.clickToolbarButton(await driver.open(`${odd}/${state}`)));
    await check(popup, `popup-${state}`);
    await closePopup(popup);
  }

  const { opened: held, open: release } = gate();
  const gateway = await startGateway(async (asked) => {
    await held;
    return asked.topic === 'education' && asked.model === 'phi-4' ? refused(400, 'Out of memory') : splitVote(asked);
  });
  await saveOptions(driver, { 'Gateway URL': gateway.url });
  const site = await startServer(demoSite);
  const tab = await driver.open(`${site}/candidate.html`);
  const popup = await driver.clickToolbarButton(tab);
  await eventually(popup).toContain('The models are voting');
  await check(popup, 'popup-voting');
  release();
  await check(await settled(popup), 'popup-voted');
  await popup.keyboard.press('n');
  await popup.waitForSelector('.detail');
  await check(popup, 'popup-evidence');
  await valueWith(popup, 'Mar 2021').hover();
  await popup.locator('.row:hover [aria-label="Edit From"]').click();
  await popup.locator('textarea').fill('soon');
  await popup.keyboard.press('Enter');
  await eventually(popup, '.editor').toContain('Write a date');
  await check(popup, 'popup-editing');
  await popup.keyboard.press('Escape');
  await valueWith(popup, 'Negotiation').click();
  await check(popup, 'popup-lost-skill');
  for (const menu of ['More', 'Export', 'Save as a profile']) {
    await labelled(popup, menu).click();
    await popup.waitForSelector(':popover-open :focus');
    await check(popup, `popup-${menu}`);
    await popup.keyboard.press('Escape');
  }
  await press(popup, 'Job match');
  await popup.locator('textarea').fill(VACANCY);
  await check(popup, 'popup-vacancy');
  await press(popup, 'Compare');
  await popup.locator('summary ::-p-text(Excel)').click();
  await check(popup, 'popup-match');
  await closePopup(popup);

  await tab.goto(`${site}/apply.html`);
  await tab.type('[name=first_name]', 'Mari');
  const form = await driver.clickToolbarButton(tab);
  expect(await pressFill(form)).toMatch(/^Filled/);
  await check(form, 'popup-filled');
});

test('axe finds no fault in the popup while it waits for a file and reads a scan', async () => {
  const [driver, file] = [await startBrowser(), gate()];
  const site = await startServer(async ({ url }, response) => {
    if (url !== '/cv.pdf') return response.setHeader('content-type', 'text/html').end('<a href="/cv.pdf">Resume</a>');
    await file.opened;
    return response.end(readFileSync('test/samples/scans/resume.pdf'));
  });
  const popup = await driver.clickToolbarButton(await driver.open(site));
  await eventually(popup).toContain('Reading the resume');
  await check(popup, 'popup-reading');

  // The scan's progress stays on show, however fast the machine is.
  await (
    await driver.worker()
  ).evaluate(() => {
    crypto.subtle.encrypt = () => new Promise(() => {});
    (globalThis.browser ?? chrome).storage.session.remove = async () => {};
  });
  file.open();
  await popup.waitForSelector('progress');
  await check(popup, 'popup-scanning');
  expect(await textOf(popup)).toContain('Reading the scan');
});

test('axe finds no fault on the review page, in either theme', { timeout: 180_000 }, async () => {
  const page = await openReview(await startBrowser());
  await page.setViewport({ width: 1360, height: 820 });
  await eventually(page).toContain('Drop resumes here');
  await check(page, 'review-empty');

  await pick(page, { 'ann.txt': textResume('Ann Lee'), 'locked.pdf': readFileSync('test/samples/locked.pdf') });
  await valueWith(page, 'Tern Diner').click();
  await eventually(page, 'nav').toContain('password');
  await check(page, 'review-text');
  await pick(page, { 'cv.pdf': readFileSync('demo/site/resume.pdf') });
  await valueWith(page, '555 0142').click();
  await page.waitForSelector('.page .pointed');
  await check(page, 'review-pdf');
  await labelled(page, 'More').click();
  await page.locator('[role=switch]').click();
  await page.keyboard.press('Escape');
  await eventually(page, 'h1').toBe('Blind review');
  await check(page, 'review-blind');
  await press(page, 'Delete everything');
  expect(await page.waitForSelector('dialog[open]')).toBeTruthy();
  await check(page, 'review-confirm');
});
