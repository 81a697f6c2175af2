import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, vi } from 'vitest';
import { textOf } from '@/demo/driver';
import { folderWith } from './cli';
import { RIGHT } from './scripted-server';

export const VACANCY = `Head of Distribution
Requirements
- 5+ years of experience in food logistics
- Route planning, negotiation and Excel
- You have owned a demand forecast, and can query it in SQL
- Experience with SAP and Power BI
Benefits
- Health insurance and a yoga class`;

/** Two of the models cut an employer's name short, which then wins narrowly, and two miss a skill. */
export function splitVote({ model, topic }) {
  const [manager, analyst] = RIGHT.work.work;
  if (topic === 'work' && !model.startsWith('gemma'))
    return { work: [{ ...manager, company: 'Quillfeather' }, analyst] };
  if (topic === 'skills' && !model.startsWith('llama')) return { skills: RIGHT.skills.skills.slice(0, -1) };
  return undefined;
}

export const textResume = (name) =>
  `${name}\nme@example.org\nExperience\nLine Cook\nTern Diner\n2019 - 2022\nSkills\nBaking, Menu planning`;

export const openReview = (driver, ending = '') =>
  driver.open(`chrome-extension://${driver.extension.id}/review.html${ending}`);

export const valueWith = (page, text) => page.locator(`.value ::-p-text(${text})`);
export const labelled = (page, label) => page.locator(`[aria-label="${label}"]`);
export const eventually = (page, selector?) => expect.poll(() => textOf(page, selector), { timeout: 15_000 });

/** Picks `{ name: content }` in a page's file input. */
export async function pick(page, files) {
  const folder = folderWith(files);
  await (await page.waitForSelector('[type=file]')).uploadFile(...Object.keys(files).map((name) => join(folder, name)));
}

export const focused = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

/** Presses Tab until the focus is on a control whose name matches. */
export async function tabTo(page, name, { backwards = false } = {}) {
  if (backwards) await page.keyboard.down('Shift');
  for (let presses = 0; presses < 80 && !name.test(await focused(page)); presses++) await page.keyboard.press('Tab');
  if (backwards) await page.keyboard.up('Shift');
  expect(await focused(page)).toMatch(name);
}

/** Gives a function that waits for a downloaded file and reads it. */
export async function catchDownloads(driver) {
  const downloadPath = folderWith();
  const session = await driver.browser.target().createCDPSession();
  await session.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath });
  return async (name) => {
    await vi.waitUntil(() => existsSync(join(downloadPath, name)), { timeout: 10_000 });
    return readFileSync(join(downloadPath, name), 'utf8');
  };
}

/** Types into the editor that is about to open, and saves. */
export async function retype(page, text) {
  await page.waitForSelector('.editor :focus');
  await page.keyboard.type(`${text}\n`);
  await page.waitForSelector('.editor', { hidden: true });
}

/** Runs in one of the extension's pages: the keys of all that the extension has stored. */
export async function everythingStored() {
  const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
  const keys = [...(await chrome.storage.session.getKeys()), ...(await chrome.storage.local.getKeys())];
  for (const { name } of await indexedDB.databases()) {
    const database = await result(indexedDB.open(name));
    for (const store of database.objectStoreNames)
      keys.push(...(await result(database.transaction(store).objectStore(store).getAllKeys())).map(() => store));
  }
  return keys;
}

export async function saveAs(page, label) {
  await labelled(page, 'Save as a profile').click();
  await page.waitForSelector('.menu input:focus');
  await page.keyboard.type(`${label}\n`);
}
