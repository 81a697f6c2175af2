import { readFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { demoSite, serve } from '@/demo/server';
import { folderWith } from '../support/cli';
import { startGateway } from '../support/scripted-server';
import { eventually, id, startFirefox } from './driver';

const PDF = { 'content-type': 'application/pdf' };
const RESUME = readFileSync('demo/site/resume.pdf');

const ROUTES = {
  '/scan.pdf': (response) => response.writeHead(200, PDF).end(readFileSync('test/samples/scans/resume.pdf')),
  '/login': (response) => response.writeHead(200, { 'set-cookie': 'user=1; HttpOnly; SameSite=Strict' }).end('In'),
  '/private.pdf': (response, { headers }) => response.writeHead(headers.cookie ? 200 : 403, PDF).end(RESUME),
  '/moved.pdf': (response) => response.writeHead(302, { location: urlOf('/resume.pdf', 'cdn.test') }).end(),
  '/link': (response, { url }) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end(`<a href="${url.split('?')[1]}">Resume</a>`),
  '/upload': (response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end('<label>Resume <input type="file"></label>'),
};

let firefox, server;
const urlOf = (path, host = '127.0.0.1') => `${server.url.replace('127.0.0.1', host)}${path}`;

beforeAll(async () => {
  server = await serve((request, response) => {
    const route = ROUTES[request.url.split('?')[0]];
    return route ? route(response, request) : demoSite(request, response);
  });
  firefox = await startFirefox();
});
afterAll(async () => {
  server.close();
  await firefox?.browser.close();
});

async function read(url) {
  await firefox.open(url);
  return firefox.clickToolbarButton();
}

async function allow(popup, host) {
  await popup.press(`Allow ${host}`);
  await firefox.allow();
}

test('a PDF in a frame is read, into a popup of the full size', async () => {
  const popup = await read(urlOf('/candidate.html'));
  expect(await popup.shows('Quillfeather Foods')).toContain('Marisol Tenbrook');
  await eventually(async () => expect(await popup.evaluate(() => [innerWidth, innerHeight])).toEqual([440, 590]));
});

test('the review page draws the PDF, and the popup makes way for it', async () => {
  const popup = await read(urlOf('/candidate.html'));
  await popup.shows('Marisol Tenbrook');
  await popup.evaluate(() => void setTimeout(() => document.querySelector('a[href^="/review"]').click()));
  const review = firefox.view('review');
  await review.shows('Quillfeather Foods');
  await eventually(async () =>
    expect(await review.evaluate(() => document.querySelector('canvas').width)).toBeGreaterThan(300),
  );
  await expect(popup.evaluate(() => {})).rejects.toThrow('not open');
});

test('a scan is read', async () => {
  const popup = await read(urlOf('/link?/scan.pdf'));
  expect(await popup.shows('recognised from an image')).toContain('marisol.tenbrook@example.org');
});

test("a file in the page's upload box is read", async () => {
  const tab = await firefox.open(urlOf('/upload'));
  await (await tab.$('input')).uploadFile('test/samples/resume.docx');
  expect(await (await firefox.clickToolbarButton()).shows('From resume.docx')).toContain('Marisol Tenbrook');
});

test("a PDF in the browser's viewer is read with the site's cookies, once its host is allowed", async () => {
  const tab = await firefox.open(urlOf('/login', 'ats.test'));
  await tab.goto(urlOf('/private.pdf', 'ats.test'));
  const popup = await firefox.clickToolbarButton();
  await allow(popup, 'ats.test');
  expect(await popup.shows('Quillfeather Foods')).toContain('Marisol Tenbrook');
});

test('a link that redirects to another host is read once both are allowed', async () => {
  const popup = await read(urlOf('/link?/moved.pdf', 'jobs.test'));
  await allow(popup, 'jobs.test');
  await allow(popup, 'cdn.test');
  expect(await popup.shows('Quillfeather Foods')).toContain('Marisol Tenbrook');
});

test('a page that no extension may read says so', async () => {
  await firefox.inWindow(() => switchToTabHavingURI('about:support', true));
  await eventually(async () => expect(await firefox.inWindow(() => gBrowser.currentURI.spec)).toBe('about:support'));
  const popup = await firefox.clickToolbarButton();
  onTestFinished(firefox.closePopup);
  expect(await popup.shows('No resume was read')).toMatch(/does not let extensions read[^]*file on the review page/);
});

test('the options page saves a gateway, and a slow vote outlasts the popup', async () => {
  // Firefox stops a background page that has been idle for 30 s.
  let slow: Promise<void>;
  const gateway = await startGateway(() => (slow ??= delay(40_000)));
  const options = firefox.view('options');
  await options.evaluate((url) => {
    const box = [...document.querySelectorAll('input')].find(({ labels }) =>
      labels[0]?.innerText.startsWith('Gateway URL'),
    );
    box.value = url;
    box.dispatchEvent(new Event('input', { bubbles: true }));
  }, gateway.url);
  await firefox.inWindow((extension) => {
    gBrowser.selectedTab = gBrowser.tabs.find(({ linkedBrowser }) =>
      linkedBrowser.currentURI.spec.includes(extension.uuid),
    );
  });
  await options.press('Save');
  await firefox.allow();
  await options.shows('Saved.');
  await (await read(urlOf('/candidate.html'))).shows('The models are voting');
  await firefox.closePopup();
  await eventually(() => expect(slow).toBeDefined());
  await slow;
  await (await firefox.clickToolbarButton()).shows('Voted on by');
  expect(gateway.requests).toHaveLength(15);
});

test.runIf(process.platform === 'linux')("an administrator's settings apply", async () => {
  const policy = { name: id, description: '', type: 'storage', data: { gateway: { url: 'https://team.test/v1' } } };
  const managed = await startFirefox({
    HOME: folderWith({ [`.mozilla/managed-storage/${id}.json`]: JSON.stringify(policy) }),
  });
  onTestFinished(() => managed.browser.close());
  const options = managed.view('options');
  await options.shows('Your organisation manages');
  expect(await options.evaluate(() => [...document.querySelectorAll('input')].map(({ value }) => value))).toContain(
    'https://team.test/v1',
  );
});
