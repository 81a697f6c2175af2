import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { closePopup, pressFill, settled, textOf } from '@/demo/driver';
import { folderWith } from '../support/cli';
import { saveOptions, startBrowser, startServer, startSite } from '../support/extension';
import { press } from '../support/options';
import { DEMO_PDF } from '../support/resumes';
import { startGateway } from '../support/scripted-server';
import {
  eventually,
  everythingStored,
  labelled,
  openReview,
  pick,
  textResume,
  VACANCY,
  valueWith,
} from '../support/view';

const PDF = readFileSync(DEMO_PDF);

test('with no gateway and no key, the only request is the one for the resume', async () => {
  // The browser's own log has every request of every page and worker, with the origin that started it.
  const log = join(folderWith(), 'net.json');
  const driver = await startBrowser({ args: [`--log-net-log=${log}`] });
  const head = '<link rel="icon" href="data:,">';
  const site = await startSite({
    '/': ['text/html', `${head}<a href="/cv.pdf">Resume</a><label>Email <input></label>`],
    '/cv.pdf': ['application/pdf', PDF],
  });
  const popup = await settled(await driver.clickToolbarButton(await driver.open(site)));
  expect(await pressFill(popup)).toMatch(/^Filled 1 of 1/);
  await closePopup(popup);

  const page = await openReview(driver, '?sample');
  await valueWith(page, 'linkedin.com').click();
  await page.waitForSelector('.page .pointed');
  await press(page, 'Job match');
  await page.locator('textarea').fill(VACANCY);
  await press(page, 'Compare');
  await eventually(page, 'main').toContain('Listed');
  await pick(page, { 'cv.html': `<!doctype html><img src="${site}/pixel.png"><pre>${textResume('Ann Lee')}</pre>` });
  await eventually(page, 'h1').toBe('Ann Lee');
  await driver.browser.close();

  const started = JSON.parse(readFileSync(log, 'utf8')).events.flatMap(({ params }) =>
    params?.initiator ? params : [],
  );
  // What has no origin is the browser's own business, and the test's opening of the page.
  const made = started.filter(({ initiator }) => initiator !== 'not an origin');
  expect([...new Set(made.map(({ url }) => url))]).toEqual([`${site}/cv.pdf`]);
});

test("a page that asks for the popup's address has nothing read, and a click reads the resume once", async () => {
  const driver = await startBrowser();
  const popupUrl = `chrome-extension://${driver.extension.id}/popup.html`;
  let fetches = 0;
  const site = await startServer(({ url }, response) => {
    if (url === '/cv.pdf') fetches++;
    response.end(url === '/cv.pdf' ? PDF : `<!doctype html><a href="/cv.pdf">Resume</a>`);
  });
  const page = await driver.open(site);
  await closePopup(await settled(await driver.clickToolbarButton(page)));
  expect(fetches).toBe(1);

  // The click has granted this tab, so only the worker's own check stands in the way.
  await page.evaluate(async (src) => {
    await fetch(src).catch(() => {});
    await new Promise((onload) =>
      document.body.append(Object.assign(document.createElement('iframe'), { src, onload })),
    );
    open(src)?.close();
  }, popupUrl);
  await closePopup(await settled(await driver.clickToolbarButton(page)));
  expect(fetches).toBe(2);
});

test('a resume that was not saved is gone after a restart, and a profile of format 1 opens', async () => {
  const userDataDir = folderWith();
  const before = await startBrowser({ userDataDir });
  const first = await openReview(before);
  await pick(first, { 'ann.txt': textResume('Ann Lee') });
  await eventually(first, 'h1').toBe('Ann Lee');
  await expect.poll(() => first.evaluate(everythingStored)).toContain('files');
  await first.evaluate(
    async (profile) => {
      const opening = indexedDB.open('mslef-profiles');
      await new Promise((done) => (opening.onsuccess = done));
      const writing = opening.result.transaction('profiles', 'readwrite');
      writing.objectStore('profiles').put(profile, profile.id);
      await new Promise((done) => (writing.oncomplete = done));
    },
    JSON.parse(readFileSync('test/samples/profile-1.json', 'utf8')),
  );
  await before.browser.close();

  const page = await openReview(await startBrowser({ userDataDir }));
  await expect.poll(() => page.evaluate(everythingStored), { timeout: 10_000 }).toEqual(['profiles']);
  await page.locator('nav a ::-p-text(Kitchen)').click();
  await eventually(page).toMatch(/Ines Holloway\s+Profile: Kitchen[^]*Head Cook\s+Checked/);
});

test('one button deletes everything, and a vote under way brings nothing back', async () => {
  const driver = await startBrowser();
  let hangUps = 0;
  const gateway = await startGateway(() => (response) => response.on('close', () => hangUps++));
  await saveOptions(driver, { 'Gateway URL': gateway.url, 'Gateway key': 'team-key' });
  const page = await openReview(driver, '?sample');
  await labelled(page, 'Save as a profile').click();
  await press(page, 'Save profile');
  await eventually(page, 'nav').toContain('Profiles');
  await vi.waitUntil(() => gateway.requests.length > 0);
  expect(await page.evaluate(everythingStored)).toEqual(
    expect.arrayContaining(['settings', 'recent', 'files', 'profiles']),
  );

  await press(page, 'Delete everything');
  await Promise.all([page.waitForNavigation(), page.locator('dialog .danger').click()]);
  await eventually(page).toContain('Drop resumes here');
  await vi.waitUntil(() => hangUps === gateway.requests.length);
  expect(await page.evaluate(everythingStored)).toEqual([]);
});

test('markup in a resume stays text, and the script in a page gets neither keys nor answers', async () => {
  const driver = await startBrowser();
  const resume = textResume('Ann Lee').replace('2022', '2022\n- Wrote <img src=x> and <b>bold</b> menus');
  const tab = await driver.open(await startSite({ '/': ['text/plain', resume] }));
  const popup = await settled(await driver.clickToolbarButton(tab));
  expect(await textOf(popup)).toContain('Wrote <img src=x> and <b>bold</b> menus');
  const answers = await popup.evaluate(async () => {
    const [{ id: tabId }] = await chrome.tabs.query({ active: true, currentWindow: true });
    const ask = async () => [
      await chrome.storage.local.get().catch(({ message }) => message),
      await chrome.storage.session.get().catch(({ message }) => message),
      (await chrome.runtime.sendMessage({ id: 1, type: 'listProfiles', timestamp: 1 })).err.message,
    ];
    return (await chrome.scripting.executeScript({ target: { tabId }, func: ask }))[0].result;
  });
  const refusal = expect.stringContaining('not allowed');
  expect(answers).toEqual([refusal, refusal, 'Only the extension may send this.']);
});
