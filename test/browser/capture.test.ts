import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { closePopup, settled, textOf } from '@/demo/driver';
import { startBrowser, startSite, willAllow } from '../support/extension';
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
