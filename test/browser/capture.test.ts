import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { closePopup, settled, textOf } from '@/demo/driver';
import { startBrowser, startServer, startSite, willAllow } from '../support/extension';
import { pdfOf } from '../support/pdfs';
import { DEMO_PDF } from '../support/resumes';

const PDF = ['application/pdf', readFileSync(DEMO_PDF)];
const html = (body) => ['text/html; charset=utf-8', body];
const RESUME = readFileSync('demo/site/resume.html', 'utf8').split(/<\/?body>/)[1];

async function clickOn(driver, url) {
  const popup = await settled(await driver.clickToolbarButton(await driver.open(url)));
  const text = await textOf(popup);
  await closePopup(popup);
  return text;
}

test('the extension asks for no host and runs on no site until it is clicked', () => {
  const manifest = JSON.parse(readFileSync('.output/chrome-mv3/manifest.json', 'utf8'));
  expect([manifest.host_permissions, manifest.content_scripts]).toEqual([undefined, undefined]);
});

test.each([
  ['a PDF as the tab', PDF],
  ['an iframe whose URL has no extension', html('<iframe src="/file"></iframe>')],
  ['an embed', html('<embed type="application/pdf" src="/file">')],
  ['an object', html('<object type="application/pdf" data="/file"></object>')],
  [
    'page text',
    html(`<nav>Talent Desk</nav><div>${RESUME}</div><aside>Ask Odile Marchetti, odile@example.org</aside>`),
  ],
])('one click reads %s', async (_, page) => {
  const text = await clickOn(await startBrowser(), await startSite({ '/': page, '/file': PDF }));
  expect(text).toMatch(/^Marisol Tenbrook/);
  expect(text).toContain('Quillfeather Foods');
  expect(text).toContain('No gateway is set');
  expect(text).not.toContain('Odile');
});

test('a PDF on another host is read once the user allows that host', async () => {
  const driver = await startBrowser();
  const store = (await startSite({ '/cv.pdf': PDF })).replace('127.0.0.1', 'files.test');
  await willAllow(driver, 'files.test');
  const popup = await settled(
    await driver.clickToolbarButton(
      await driver.open(await startSite({ '/': html(`<iframe src="${store}/cv.pdf"></iframe>`) })),
    ),
  );
  await popup.locator('button::-p-text(Allow files.test)').click();
  await expect.poll(() => textOf(popup, 'h1'), { timeout: 10_000 }).toBe('Marisol Tenbrook');
});

test('the last candidate is not shown on a page that has no resume, or a damaged one', async () => {
  const driver = await startBrowser();
  const site = await startSite({
    '/good': PDF,
    '/advert': html('<h1>Vacancy Notice</h1><h2>Experience</h2><p>Five years</p><h2>Skills</h2><p>SQL</p>'),
    '/damaged': html('<embed src="/cut.pdf"><label>Email <input></label>'),
    '/cut.pdf': [PDF[0], PDF[1].subarray(0, 400)],
  });
  await clickOn(driver, `${site}/good`);
  const [advert, damaged] = [await clickOn(driver, `${site}/advert`), await clickOn(driver, `${site}/damaged`)];
  expect(advert).toContain('This tab shows no resume');
  expect(damaged).toContain('The PDF is damaged');
  expect(advert + damaged).not.toContain('Marisol');
});

const BOB =
  '<h1>Bob Ray</h1><p>bob@example.org</p><h2>Experience</h2><p>Cook, Tern Diner, 2019 - 2022</p><h2>Skills</h2><p>Baking</p>';

test.each([
  ['a hidden viewer of another resume', `<iframe src="/file" style="visibility: hidden"></iframe><div>${BOB}</div>`],
  ['a faded panel with another resume', `<div style="opacity: 0">${RESUME}</div><div>${BOB}</div>`],
  ['menus and no element of its own', `<nav>Talent Desk</nav><p>Signed in as odile@example.org</p>${BOB}`],
  ['one form around the whole page', `<form><input name="q">${BOB}</form>`],
  ['the resume in a frame', `<iframe srcdoc="${BOB}" height="400"></iframe>`],
])('a page with %s gives the visible candidate', async (_, page) => {
  const text = await clickOn(await startBrowser(), await startSite({ '/': html(page), '/file': PDF }));
  expect(text).toMatch(/^Bob Ray[^]*bob@example\.org/);
});

test('a form is filled from the resume last shown, not from one that was parsed later or from its own PDF', async () => {
  const driver = await startBrowser();
  let sendSlowly;
  const slow = await startServer((request, response) => {
    if (request.url === '/')
      response
        .writeHead(200, { 'content-type': 'text/html' })
        .end('<object type="application/pdf" data="/cv"></object>');
    else if (request.headers['sec-fetch-dest'] === 'empty') sendSlowly = () => response.end(PDF[1]);
    else response.writeHead(200, { 'content-type': PDF[0] }).end(PDF[1]);
  });
  const notice = await pdfOf((write) => write(40, 100, 'We keep your data for six months.'));
  const site = await startSite({
    '/bob': html(BOB),
    '/form': html('<embed src="/notice.pdf"><label>Email <input></label>'),
    '/notice.pdf': [PDF[0], notice],
  });
  const first = await driver.clickToolbarButton(await driver.open(slow));
  await vi.waitUntil(() => sendSlowly, { timeout: 10_000 });
  await closePopup(first);
  await clickOn(driver, `${site}/bob`);
  sendSlowly();
  await clickOn(driver, `${site}/form`);
  expect(await clickOn(driver, `${site}/form`)).toContain('Fill the form with Bob Ray');
});
