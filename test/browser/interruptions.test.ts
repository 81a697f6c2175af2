import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { closePopup, pressFill, settled, textOf } from '@/demo/driver';
import { folderWith } from '../support/cli';
import { openOptions, saveOptions, startBrowser, startSite } from '../support/extension';
import { gate, leaveRoomFor, stopWorkerAt } from '../support/faults';
import { press } from '../support/options';
import { DEMO_PDF } from '../support/resumes';
import { startGateway } from '../support/scripted-server';
import { eventually, everythingStored, openReview, pick, retype, saveAs, textResume, valueWith } from '../support/view';

const PDF = readFileSync(DEMO_PDF);
const BATCH = Object.fromEntries(
  ['Ann Lee', 'Bob Ray', 'Ines Holloway', 'Maria Santos'].map((name, i) => [`${i}.txt`, textResume(name)]),
);
const listed = (page) => expect.poll(() => page.$$eval('nav li', ({ length }) => length), { timeout: 15_000 });

async function correct(page, value, text) {
  await valueWith(page, value).click();
  await press(page, 'Edit');
  await page.waitForSelector('.editor :focus');
  await page.keyboard.type(`${text}\n`);
}

/** Fills a form from the resume that is offered, and gives its employer and the size of its file. */
async function apply(driver) {
  const form = '<label>Email <input></label><label>Current employer <input></label><label>CV <input type=file></label>';
  const tab = await driver.open(await startSite({ '/': ['text/html', form] }));
  await pressFill(await driver.clickToolbarButton(tab));
  return tab.$$eval('input', ([, employer, upload]) => [employer.value, upload.files[0]?.size]);
}

test.each(['encrypt', 'store'])('a parse whose worker is stopped as it goes to %s ends with its file', async (step) => {
  const driver = await startBrowser();
  const tab = await driver.open(await startSite({ '/': ['application/pdf', PDF] }));
  let popup;
  await stopWorkerAt(driver, step, async () => (popup = await driver.clickToolbarButton(tab)));
  expect(await textOf(await settled(popup), 'h1')).toBe('Marisol Tenbrook');
  await closePopup(popup);
  expect(await apply(driver)).toEqual(['Quillfeather Foods', PDF.length]);
});

test('a profile and its corrections outlast a worker that is stopped while it saves them', async () => {
  const userDataDir = folderWith();
  const driver = await startBrowser({ userDataDir });
  const page = await openReview(driver, '?sample');
  await page.waitForSelector('.words');
  await stopWorkerAt(driver, 'decrypt', () => saveAs(page, 'Logistics'));
  await eventually(page, 'header').toContain('Profile: Logistics');
  await stopWorkerAt(driver, 'store', () => correct(page, 'Portland', 'Salem'));
  await eventually(page, 'main').toMatch(/Salem\s+Checked/);

  // Nobody is left to send this one again, and the session has lost the file.
  await page.evaluate(async () => {
    const { session } = chrome.storage;
    await session.remove((await session.getKeys()).filter((key) => key.startsWith('file.')));
  });
  const [act, leave] = [() => correct(page, 'Quillfeather Foods', 'Quill Ltd'), () => page.close()];
  await stopWorkerAt(driver, 'store', act, leave);
  await driver.browser.close();
  expect(await apply(await startBrowser({ userDataDir }))).toEqual(['Quill Ltd', PDF.length]);
});

test('a vote that outgrows the store ends, says why, and can be asked for again', async () => {
  const [driver, votes] = [await startBrowser(), gate()];
  await saveOptions(driver, { 'Gateway URL': (await startGateway(() => votes.opened)).url });
  const page = await openReview(driver, '?sample');
  await valueWith(page, 'Portland').click();
  await press(page, 'Edit');
  await retype(page, 'Salem');
  await leaveRoomFor(page, 1000);
  votes.open();
  expect(await textOf(await settled(page), 'main')).toMatch(/The vote broke off. The browser has no room left/);
  await page.evaluate(() => chrome.storage.session.remove('ballast'));
  await press(page, 'Ask again');
  await eventually(page, 'main').toMatch(/Voted on by phi-4, gemma[^]*Salem\s+Checked/);
});

test('a batch goes on when the worker is stopped, and so do its votes with no resume on show', async () => {
  let isHeld = true;
  const driver = await startBrowser();
  await saveOptions(driver, { 'Gateway URL': (await startGateway(() => (isHeld ? () => {} : undefined))).url });
  const page = await openReview(driver);
  await stopWorkerAt(driver, 'store', () => pick(page, BATCH));
  await listed(page).toBe(4);
  expect(await page.$('nav .danger')).toBeNull();

  await page.evaluate("location.hash = ''");
  await eventually(page).toContain('Drop resumes here');
  await driver.stopWorker();
  isHeld = false;
  await page.waitForSelector('nav .spinner', { hidden: true });
});

/** Starts the batch, and holds the worker at its first two files until the function that this gives is called. */
async function holdBatch(driver, page) {
  const worker = await driver.worker();
  await worker.evaluate(() => {
    const digest = crypto.subtle.digest.bind(crypto.subtle);
    const held = new Promise((resolve) => (globalThis.goOn = resolve));
    globalThis.asked = 0;
    crypto.subtle.digest = (...input) => (globalThis.asked++, held.then(() => digest(...input)));
  });
  await pick(page, BATCH);
  await expect.poll(() => worker.evaluate('asked'), { timeout: 15_000 }).toBe(2);
  return () => worker.evaluate('goOn()');
}

test('a review page that is closed in mid-batch has the next one name the files that were not read', async () => {
  const driver = await startBrowser();
  const page = await openReview(driver);
  const goOn = await holdBatch(driver, page);
  await page.close();
  await goOn();
  const next = await openReview(driver);
  await listed(next).toBe(2);
  await next.waitForSelector('.arrivals .danger');
  expect(await textOf(next, '.arrivals')).toMatch(/^2.txt\s+The review page was closed[^]*3.txt\s+The review page was/);
});

test('a batch that ends later does not take the page from a user who is typing', async () => {
  const driver = await startBrowser();
  const page = await openReview(driver, '?sample');
  await valueWith(page, 'Portland').click();
  const goOn = await holdBatch(driver, page);
  await press(page, 'Edit');
  await goOn();
  await page.waitForSelector('progress', { hidden: true });
  expect(await textOf(page, 'h1')).toBe('Marisol Tenbrook');
  await retype(page, 'Salem');
  await eventually(page, 'main').toMatch(/Salem\s+Checked/);
});

test('a file that is gone when its turn comes is named, and the rest of its batch is read', async () => {
  const driver = await startBrowser();
  const [page, folder] = [await openReview(driver), folderWith({ 'gone.txt': textResume('Cora Vance') })];
  const goOn = await holdBatch(driver, page);
  await (await page.$('[type=file]')).uploadFile(join(folder, 'gone.txt'));
  await eventually(page, '.arrivals').toContain('of 5');
  rmSync(join(folder, 'gone.txt'));
  await goOn();
  await page.waitForSelector('progress', { hidden: true });
  expect(await textOf(page, '.arrivals')).toMatch(/^gone.txt\s+This is a folder, or a file that has been moved/);
  await listed(page).toBe(4);
});

test('Delete everything in the options ends a batch on the review page', async () => {
  const driver = await startBrowser();
  const page = await openReview(driver);
  const goOn = await holdBatch(driver, page);
  const options = await openOptions(driver);
  await press(options, 'Delete everything');
  await Promise.all([page.waitForNavigation(), options.locator('dialog .danger').click()]);
  await goOn();
  await page.bringToFront();
  await pick(page, { 'cv.txt': textResume('Cora Vance') });
  await eventually(page, 'h1').toBe('Cora Vance');
  expect(await textOf(page, 'nav')).not.toMatch(/Ann|Bob|Ines|Maria|\d\.txt/);
  expect((await page.evaluate(everythingStored)).filter((key) => key === 'files')).toHaveLength(1);
});
