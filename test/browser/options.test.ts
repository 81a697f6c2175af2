import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PRESETS } from '@/core/ensemble/presets';
import { parseSettings, toSettingsFile } from '@/core/ensemble/settings';
import { closePopup, settled, textOf } from '@/demo/driver';
import { demoSite } from '@/demo/server';
import { folderWith } from '../support/cli';
import { openOptions, saveOptions, startBrowser, startServer, willAllow } from '../support/extension';
import {
  canSetPolicy,
  expectAccessible,
  input,
  press,
  rightForSample,
  startBrowserWithPolicy,
  statusOf,
  STORED_1,
  storedIn,
} from '../support/options';
import { DEMO_PDF } from '../support/resumes';
import { refused, startGateway, startGemini } from '../support/scripted-server';

const CALIBRATED = { quorums: { work: 3 }, calibration: { voters: 12_345, fields: { skills: [0.5, -1.25] } } };

const onOtherMachine = ({ url }) => url.replace('127.0.0.1', 'gpu.test');

async function open(driver, stored?) {
  const page = await openOptions(driver);
  if (stored) {
    await page.evaluate((settings) => chrome.storage.local.set({ settings }), stored);
    await page.reload();
  }
  await page.waitForSelector('form');
  return page;
}

async function results(page, count) {
  await page.waitForSelector(`.results[aria-busy=false] li:nth-child(${count})`);
  return page.$$eval('.results li', (rows) => rows.map((row) => row.innerText.replace(/\s+/g, ' ')));
}

async function parseCandidate(driver) {
  const tab = await driver.open(`${await startServer(demoSite)}/candidate.html`);
  const popup = await settled(await driver.clickToolbarButton(tab));
  const text = await popup.evaluate(() => document.body.textContent);
  await closePopup(popup);
  return { tab, text };
}

/** What a content script gets from each storage area. The tab must have had the toolbar button clicked on it. */
const readByContentScript = (page) =>
  page.evaluate(async () => {
    const tab = (await chrome.tabs.query({})).find(({ url }) => url?.endsWith('/candidate.html'));
    const func = () =>
      Promise.all(
        ['local', 'session', 'managed', 'sync'].map(async (area) => chrome.storage[area].get().catch(() => 'refused')),
      );
    return (await chrome.scripting.executeScript({ target: { tabId: tab.id }, func }))[0].result;
  });

async function exported(page) {
  const downloadPath = folderWith();
  await (await page.createCDPSession()).send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath });
  await press(page, 'Export');
  const file = join(downloadPath, 'mslef-settings.json');
  await expect.poll(() => existsSync(file), { timeout: 15_000 }).toBe(true);
  return readFileSync(file, 'utf8');
}

test('the first run offers the sample, and the extension has its icons', async () => {
  const page = await open(await startBrowser());
  const sizeOf = (path) => page.evaluate(async (url) => (await (await fetch(url)).blob()).size, path);
  expect(await page.$eval('a::-p-text(Open the sample)', (link) => link.getAttribute('href'))).toBe(
    '/review.html?sample',
  );
  expect(await sizeOf('/sample-resume.pdf')).toBe(readFileSync(DEMO_PDF).length);
  expect(await page.evaluate(() => Object.keys(chrome.runtime.getManifest().icons))).toEqual(['16', '32', '48', '128']);
  await expectAccessible(page);
});

test("Test connection suggests the gateway's models, asks each and the arbiter, and names the cure", async () => {
  const listed = [
    { id: 'llama3.1:8b', meta: { n_ctx: 4096 } },
    { id: 'google/gemma-2-9b-it' },
    { id: 'phi-4', max_model_len: 8192 },
  ];
  const gateway = await startGateway(
    (asked) => (listed.some(({ id }) => id === asked.model) ? rightForSample(asked) : refused(404, 'No such model')),
    listed,
  );
  const gemini = await startGemini(() => refused(400, 'API key not valid'));
  const driver = await startBrowser();
  await willAllow(driver, '127.0.0.1');
  const page = await open(driver, { gemini: { url: gemini.url, key: 'wrong' } });
  await input(page, 'Gateway URL').fill(gateway.url);
  await press(page, 'Test connection');
  expect(await results(page, 5)).toEqual([
    'Gateway Lists 3 models llama3.1:8b, google/gemma-2-9b-it, phi-4',
    expect.stringMatching(/^phi-4 Answered in [\d.]+ s$/),
    expect.stringMatching(/^gemma-2-9b-it Failed .*Check the model's name/),
    expect.stringMatching(/^llama-3.1-8b-instruct Failed/),
    expect.stringMatching(/\(arbiter\) Failed .*Check its key/),
  ]);
  expect(gateway.requests).toHaveLength(3);
  await expectAccessible(page);

  await press(page, 'Use these');
  await page.waitForSelector('.results li:nth-child(4) ::-p-text(llama3.1:8b)');
  expect((await results(page, 5)).filter((row) => row.includes('Answered'))).toHaveLength(3);
  await press(page, 'Save');
  await statusOf(page).toBe('Saved.');
  expect((await storedIn(page)).models).toMatchObject([
    { name: 'phi-4', weight: 3, contextTokens: 8192 },
    { name: 'google/gemma-2-9b-it', weight: 2, contextTokens: 8192 },
    { name: 'llama3.1:8b', weight: 1, contextTokens: 4096 },
  ]);
});

test('a preset, a fourth model and a weight for one field can be set by keyboard alone', async () => {
  const page = await open(await startBrowser());
  const { keyboard } = page;
  const isOn = (selector) => page.evaluate((each) => document.activeElement.matches(each), selector);
  async function tabTo(selector) {
    for (let presses = 0; presses < 100 && !(await isOn(selector)); presses++) await keyboard.press('Tab');
    expect(await isOn(selector)).toBe(true);
  }
  await tabTo('[type=radio]');
  await keyboard.press('ArrowRight');
  await keyboard.press('ArrowRight');
  await tabTo('#add-model');
  await keyboard.press('Enter');
  await page.waitForSelector('[aria-label="Model 4"]:focus');
  await tabTo('summary');
  await keyboard.press('Enter');
  await tabTo('[aria-label="Model 4 on skills"]');
  await keyboard.type('0.05\n');

  await page.waitForSelector('[aria-label="Model 4"][aria-invalid=true]:focus');
  expect(await textOf(page, '.voters .error')).toBe('This must not be empty.');
  expect(await storedIn(page)).toBeUndefined();
  await expectAccessible(page);

  await keyboard.type('qwen\n');
  await statusOf(page).toBe('Saved.');
  const { quorum, reader, models } = await storedIn(page);
  expect([quorum, reader.weight, models[3]]).toMatchObject([
    PRESETS.small.quorum,
    PRESETS.small.reader,
    { name: 'qwen', weights: { skills: 0.05 } },
  ]);
});

test('a file goes through import, save and export whole, and brings no consent to plain HTTP', async () => {
  const file = parseSettings({ ...STORED_1, ...CALIBRATED, gateway: { ...STORED_1.gateway, allowHttpTo: 'gpu.test' } });
  const driver = await startBrowser();
  await willAllow(driver, 'gpu.test');
  const page = await open(driver);
  await (await page.$('[type=file]')).uploadFile(join(folderWith({ 'in.json': JSON.stringify(file) }), 'in.json'));
  await statusOf(page).toMatch(/^Imported/);
  await input(page, 'Gateway key').fill('new-key');
  await press(page, 'Save');
  await statusOf(page).toBe('Saved, but nothing is sent until you allow plain HTTP.');
  await expectAccessible(page);
  const text = await exported(page);
  expect(text).not.toMatch(/key|allowHttpTo/);
  expect(text).toBe(toSettingsFile(file));
});

test('the worker sends nothing over plain HTTP to another machine until the user allows it', async () => {
  const gateway = await startGateway();
  const driver = await startBrowser();
  await willAllow(driver, 'gpu.test');
  await saveOptions(driver, { 'Gateway URL': onOtherMachine(gateway) });
  expect((await parseCandidate(driver)).text).toContain('Nothing was sent to gpu.test');
  expect(gateway.requests).toEqual([]);

  const page = await open(driver);
  await input(page, 'Allow plain HTTP to gpu.test').click();
  await press(page, 'Save');
  await statusOf(page).toBe('Saved.');
  await parseCandidate(driver);
  expect(gateway.requests).toHaveLength(15);
});

test('a plain-HTTP gateway that was saved before the opt-in still votes', async () => {
  const gateway = await startGateway();
  const driver = await startBrowser();
  await willAllow(driver, 'gpu.test');
  const page = await open(driver, { version: 1, gateway: { url: onOtherMachine(gateway) } });
  await press(page, 'Allow access');
  await page.waitForSelector('.notices:empty');
  expect(await page.$eval('[role=switch]', ({ checked }) => checked)).toBe(true);
  await parseCandidate(driver);
  expect(gateway.requests).toHaveLength(15);
});

test('a key goes to its gateway, and to no log, synced storage or content script', async () => {
  const gateway = await startGateway(({ model }) => (model === 'phi-4' ? refused(401, 'Wrong key') : undefined));
  const driver = await startBrowser();
  const worker = await (await driver.browser.waitForTarget((target) => target.type() === 'service_worker')).worker();
  await saveOptions(driver, { 'Gateway URL': gateway.url, 'Gateway key': 'secret-1' });
  const page = await open(driver);
  const logged = [];
  for (const source of [page, worker]) source.on('console', (message) => logged.push(message.text()));
  await press(page, 'Test connection');
  await results(page, 4);
  const { text } = await parseCandidate(driver);

  expect(gateway.requests.at(-1).headers.authorization).toBe('Bearer secret-1');
  expect(await readByContentScript(page)).toEqual(['refused', 'refused', 'refused', {}]);
  const jobs = await page.evaluate(() => chrome.storage.session.get());
  expect(JSON.stringify([logged, text, jobs])).not.toContain('secret-1');
});

test('Delete everything asks first, and then leaves no key in the store or on the page', async () => {
  const page = await open(await startBrowser(), STORED_1);
  await press(page, 'Delete everything');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  expect(await page.$('dialog[open]')).toBeNull();
  expect(await storedIn(page)).toEqual(STORED_1);

  await press(page, 'Delete everything');
  await page.locator('dialog .danger').click();
  await statusOf(page).toBe('Everything was deleted.');
  expect([await storedIn(page), await page.$eval('[type=password]', ({ value }) => value)]).toEqual([undefined, '']);
});

test("an administrator's policy applies, shows as locked, and keeps its key to itself", async ({ skip }) => {
  skip(!(await canSetPolicy()), 'This needs Chromium on Linux, and mount namespaces.');
  const gateway = await startGateway();
  const driver = await startBrowserWithPolicy({
    gateway: { url: gateway.url, key: 'policy-key' },
    models: [{ name: 'tuned', weight: 2, weights: { skills: 0.5 } }],
    ...CALIBRATED,
  });
  await willAllow(driver, '127.0.0.1');
  const page = await open(driver);
  await press(page, 'Allow access');
  const disabled = await page.$$eval('input:disabled', (inputs) => inputs.map(({ id }) => id));
  expect(disabled).toEqual(
    expect.arrayContaining(['gateway.url', 'gateway.key', 'models.0.weights.skills', 'quorums.work']),
  );
  await expectAccessible(page);

  await input(page, 'Seconds to wait for a reply').fill('60');
  await press(page, 'Save');
  await statusOf(page).toBe('Saved.');
  expect(await storedIn(page)).toMatchObject({ ...CALIBRATED, gateway: { key: '', timeoutSeconds: 60 } });

  await parseCandidate(driver);
  expect(new Set(gateway.requests.map(({ model, headers }) => `${model} ${headers.authorization}`))).toEqual(
    new Set(['tuned Bearer policy-key']),
  );
  expect(JSON.stringify(await readByContentScript(page))).not.toContain('policy-key');
});
