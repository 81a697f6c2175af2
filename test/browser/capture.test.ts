import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { closePopup, settled, textOf } from '@/demo/driver';
import { folderWith } from '../support/cli';
import { startBrowser, startServer, startSite, willAllow } from '../support/extension';
import { column, pdfOf } from '../support/pdfs';
import { DEMO_PDF } from '../support/resumes';

const PDF = ['application/pdf', readFileSync(DEMO_PDF)];
const html = (body) => ['text/html; charset=utf-8', body];
const MARISOL = readFileSync('demo/site/resume.html', 'utf8').split(/<\/?body>/)[1];
const BOB =
  '<h1>Bob Ray</h1><p>bob@example.org</p><h2>Experience</h2><p>Cook, Tern Diner, 2019 - 2022</p><h2>Skills</h2><p>Baking</p>';
const pdfWith = async (...lines) => ['application/pdf', await pdfOf((write) => column(write, 40, 100, lines))];
const BOBS_PDF = await pdfWith(...BOB.split(/<.*?>/).filter(Boolean));
const elsewhere = (url) => url.replace('127.0.0.1', 'files.test');

async function click(driver, page) {
  return settled(await driver.clickToolbarButton(typeof page === 'string' ? await driver.open(page) : page));
}

/** What the popup says on a page. */
async function read(driver, page) {
  const popup = await click(driver, page);
  const text = await textOf(popup);
  await closePopup(popup);
  return text;
}

/** A site that also lists the files that scripts have fetched from it. */
async function startWatchedSite(files) {
  const fetched = [];
  const url = await startServer((request, response) => {
    if (request.headers['sec-fetch-dest'] === 'empty') fetched.push(request.url);
    const [type, body] = files[request.url] ?? html('');
    response.writeHead(200, { 'content-type': type }).end(body);
  });
  return { url, fetched };
}

const nameIn = (popup) => expect.poll(() => textOf(popup, 'h1'), { timeout: 15_000 });

test('the extension asks for no host and runs on no site until it is clicked', () => {
  const manifest = JSON.parse(readFileSync('.output/chrome-mv3/manifest.json', 'utf8'));
  expect([manifest.host_permissions, manifest.content_scripts]).toEqual([undefined, undefined]);
});

test('one click finds the resume however the page holds it', { timeout: 180_000 }, async () => {
  const pages = {
    tab: PDF,
    iframe: html('<iframe src="/file"></iframe>'),
    embed: html('<embed type="application/pdf" src="/file">'),
    object: html('<object type="application/pdf" data="/file"></object>'),
    pdfjs: html('<iframe src="/pdfjs/viewer.html?file=%2Ffile"></iframe>'),
    office: html(
      `<iframe></iframe><script>document.querySelector('iframe').src = 'http://view.office.test/op/embed.aspx?src=' + encodeURIComponent(location.origin + '/word')</script>`,
    ),
    blob: html(
      `<iframe></iframe><script>const request = new XMLHttpRequest(); request.open('GET', '/markdown', false); request.send(); document.querySelector('iframe').src = URL.createObjectURL(new Blob([request.response], { type: 'text/plain' }))</script>`,
    ),
    link: html(
      '<table><tr><td>Resume<td><a href="/attachments?id=7">Download</a><td><a href="/attachments?delete=7">x</a></table>',
    ),
    shadow: html('<div><template shadowrootmode="open"><a href="/word">Tenbrook.docx</a></template></div>'),
    text: html(
      `<nav>Talent Desk</nav><div>${MARISOL}<div class="recruiter-notes">Call Odile Marchetti</div></div><aside>Ask Odile</aside>`,
    ),
    textarea: html(`<textarea rows="9">${readFileSync('test/samples/resume.txt', 'utf8')}</textarea>`),
    selection: html(
      `<div>${BOB}</div><div id="part">${MARISOL}</div><script>getSelection().selectAllChildren(part)</script>`,
    ),
  };
  const site = await startSite({
    ...Object.fromEntries(Object.entries(pages).map(([route, page]) => [`/${route}`, page])),
    '/file': PDF,
    '/attachments?id=7': PDF,
    '/pdfjs/viewer.html?file=%2Ffile': html('A viewer'),
    '/word': ['application/octet-stream', readFileSync('test/samples/resume.docx')],
    '/markdown': ['text/plain', readFileSync('test/samples/resume.md')],
  });
  const driver = await startBrowser();
  for (const route of Object.keys(pages)) {
    const text = await read(driver, `${site}/${route}`);
    expect.soft(`${route}: ${text}`).toMatch(/^\w+: Marisol Tenbrook[^]*No gateway is set[^]*Quillfeather Foods/);
    expect.soft(`${route}: ${text}`).not.toContain('Odile');
  }
});

test('the visible candidate is read, whatever else the page holds', { timeout: 120_000 }, async () => {
  const pages = [
    `<iframe src="/file" style="visibility: hidden"></iframe><div>${BOB}</div>`,
    `<div style="opacity: 0">${MARISOL}</div><div>${BOB}</div>`,
    `<nav>Talent Desk</nav><p>Signed in as odile@example.org</p>${BOB}<h2>Notes</h2><p>Kubernetes, says Odile</p>`,
    `<form><input name="q">${BOB}</form>`,
    `<iframe srcdoc="${BOB}" height="400"></iframe>`,
  ];
  const site = await startSite({ ...Object.fromEntries(pages.map((page, i) => [`/${i}`, html(page)])), '/file': PDF });
  const driver = await startBrowser();
  for (const i of pages.keys()) {
    const text = await read(driver, `${site}/${i}`);
    expect.soft(text).toMatch(/^Bob Ray[^]*cannot be checked[^]*bob@example\.org/);
    expect.soft(text).not.toMatch(/Odile|Kubernetes/i);
  }
});

test("the file outranks the site's text of it, and a cover letter is not fetched", async () => {
  const page = `<ul><li><a href="/letter.pdf">Cover letter</a><li><a href="/a.pdf">Tenbrook.pdf</a></ul><div>${MARISOL.replace('Negotiation', 'Negotiation, Kubernetes')}</div>`;
  const { url, fetched } = await startWatchedSite({ '/': html(page), '/a.pdf': PDF });
  const text = await read(await startBrowser(), url);
  expect([text.includes('From a.pdf'), text.includes('Kubernetes'), fetched]).toEqual([true, false, ['/a.pdf']]);
});

test('among several resumes the user chooses, the newest first, and only that one is fetched', async () => {
  const row = (file, date) => `<tr><td><a href="/${file}">${file}</a><td>${date}`;
  const page = `<table>${row('old-cv.pdf', 'Mar 3, 2024')}${row('new-cv.pdf', 'Mar 21, 2026')}${row('mid-cv.pdf', 'Mar 9, 2026')}</table>`;
  const { url, fetched } = await startWatchedSite({ '/': html(page), '/mid-cv.pdf': PDF });
  const popup = await click(await startBrowser(), url);
  expect((await textOf(popup, '.choices')).match(/\w+-cv/g)).toEqual(['new-cv', 'mid-cv', 'old-cv']);
  await popup.locator('button::-p-text(mid-cv)').click();
  await nameIn(popup).toBe('Marisol Tenbrook');
  expect(fetched).toEqual(['/mid-cv.pdf']);
});

test('a link behind a cookie that redirects to another host asks for that host alone', async () => {
  const store = elsewhere(await startSite({ '/signed': PDF }));
  const site = await startServer((request, response) => {
    if (request.url === '/')
      response
        .writeHead(200, { 'content-type': 'text/html', 'set-cookie': 'user=1; HttpOnly; SameSite=Strict' })
        .end('<a href="/download/7">Resume</a>');
    else response.writeHead(request.headers.cookie ? 302 : 401, { location: `${store}/signed` }).end();
  });
  const driver = await startBrowser();
  await willAllow(driver, 'files.test');
  const popup = await click(driver, site);
  await popup.locator('button::-p-text(Allow files.test)').click();
  await nameIn(popup).toBe('Marisol Tenbrook');
  expect((await popup.evaluate(() => chrome.permissions.getAll())).origins).toEqual(['http://files.test/*']);
});

test('when the permission prompt has closed the popup, it opens again and carries on', async () => {
  const driver = await startBrowser();
  const store = elsewhere(await startSite({ '/cv.pdf': PDF }));
  await willAllow(driver, 'files.test');
  const helper = await driver.open(`chrome-extension://${driver.extension.id}/options.html`);
  const popup = await click(driver, await startSite({ '/': html(`<iframe src="${store}/cv.pdf"></iframe>`) }));
  expect(await textOf(popup)).toContain('Allow files.test');
  await closePopup(popup);

  const seen = new Set(driver.browser.targets());
  await helper.evaluate(() => chrome.permissions.request({ origins: ['http://files.test/*'] }));
  const reopened = await driver.browser.waitForTarget(
    (target) => target.type() === 'page' && target.url().endsWith('/popup.html') && !seen.has(target),
  );
  await nameIn(await settled(await reopened.asPage())).toBe('Marisol Tenbrook');
});

test('links that do something are not followed, and a count of comments takes no digit from the phone', async () => {
  const links =
    '<ul><li>Resume <a href="/documents/request?c=7">Request resume from candidate</a><li>Resume <a href="/attachments/7?op=del">×</a></ul>';
  const resume = BOB.replace('</p>', '</p><p>419 555 0120</p><span class="comment-count">2</span>');
  const { url, fetched } = await startWatchedSite({ '/': html(`${links}<div>${resume}</div>`) });
  expect(await read(await startBrowser(), url)).toContain('419 555 0120');
  expect(fetched).toEqual([]);
});

test("a link that no longer answers does not give the previous candidate's cached file", async () => {
  const files = { '/': html('<a href="/cv.pdf">cv.pdf</a>'), '/cv.pdf': PDF };
  const driver = await startBrowser();
  const tab = await driver.open(await startSite(files));
  await tab.evaluate(async () => (await fetch('/cv.pdf')).blob());
  delete files['/cv.pdf'];
  expect(await read(driver, tab)).toMatch(/^MSLEF[^]*answered 404/);
});

test('a link for a single use is read from the cache', async () => {
  let uses = 0;
  const site = await startServer((request, response) =>
    request.url === '/once' && uses++ === 0
      ? response.writeHead(200, { 'content-type': PDF[0] }).end(PDF[1])
      : response.writeHead(410).end(),
  );
  expect(await read(await startBrowser(), `${site}/once`)).toMatch(/^Marisol Tenbrook/);
});

test("a file in the form's upload box outranks the resume last shown, and its cover letter does not", async () => {
  const driver = await startBrowser();
  const form =
    '<label>Email <input></label><label>Cover letter <input type="file" id="letter"></label><label>Resume <input type="file" id="cv"></label>';
  const site = await startSite({ '/bob': html(BOB), '/form': html(form) });
  await read(driver, `${site}/bob`);
  const tab = await driver.open(`${site}/form`);
  await (await tab.$('#letter')).uploadFile(DEMO_PDF);
  expect(await read(driver, tab)).toMatch(/^Bob Ray\s+The resume last shown/);
  await (await tab.$('#cv')).uploadFile(DEMO_PDF);
  expect(await read(driver, tab)).toContain('Fill the form with Marisol Tenbrook');
});

test('a file can be picked, dropped or pasted, also where the page cannot be read', async () => {
  const popup = await click(await startBrowser(), 'chrome://version');
  await (await popup.$('[type=file]')).uploadFile(join(folderWith({ 'cv.pdf': BOBS_PDF[1] }), 'cv.pdf'));
  await nameIn(popup).toBe('Bob Ray');

  const resume = (name) => `${name}\nme@example.org\nExperience\nCook, Tern Diner, 2019 - 2022`;
  await popup.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'cv.txt'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, resume('Ann Lee'));
  await nameIn(popup).toBe('Ann Lee');
  await popup.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, resume('Maria Santos'));
  await nameIn(popup).toBe('Maria Santos');
  expect(await popup.$eval('body', (body) => body.innerText)).not.toMatch(/Bob Ray|Ann Lee/);
});

test('two people who each send cv.pdf are each shown their own data in one tab, and a third without one nobody', async () => {
  const files = { '/': html('<input type="search"><iframe src="/cv.pdf"></iframe>'), '/cv.pdf': PDF };
  const driver = await startBrowser();
  const tab = await driver.open(await startSite(files));
  expect(await read(driver, tab)).toMatch(/^Marisol Tenbrook/);
  files['/cv.pdf'] = BOBS_PDF;
  await tab.evaluate(() => history.pushState(null, '', '/candidates/2'));
  expect(await read(driver, tab)).toMatch(/^Bob Ray/);
  await tab.$eval('iframe', (frame) => frame.remove());
  expect(await read(driver, tab)).toMatch(/^MSLEF[^]*This tab shows no resume/);
});

test('the last candidate is not shown on a page that has no resume, or a damaged one', async () => {
  const driver = await startBrowser();
  const site = await startSite({
    '/good': PDF,
    '/advert': html('<h1>Vacancy Notice</h1><h2>Experience</h2><p>Five years</p><h2>Skills</h2><p>SQL</p>'),
    '/damaged': html('<embed src="/cut.pdf"><label>Email <input></label>'),
    '/cut.pdf': [PDF[0], PDF[1].subarray(0, 400)],
  });
  await read(driver, `${site}/good`);
  const [advert, damaged] = [await read(driver, `${site}/advert`), await read(driver, `${site}/damaged`)];
  expect(advert).toContain('This tab shows no resume');
  expect(damaged).toContain('The PDF is damaged');
  expect(advert).not.toContain('Marisol');
  expect(damaged).toMatch(/^MSLEF[^]*Marisol Tenbrook\s+The resume last shown, from another page/);
  expect(damaged).not.toContain('Fill');
});

test('a form is filled from the resume last shown, not from one that was parsed later or from its own PDF', async () => {
  const driver = await startBrowser();
  let sendSlowly;
  const slow = await startServer((request, response) => {
    if (request.url === '/')
      response.writeHead(200, { 'content-type': 'text/html' }).end('<a href="/cv.pdf">Resume</a>');
    else if (request.url === '/cv.pdf') sendSlowly = () => response.end(PDF[1]);
    else response.end();
  });
  const site = await startSite({
    '/bob': html(BOB),
    '/form': html(
      '<embed src="/a.pdf"><a href="/b.pdf">Read this</a><a href="/c.pdf">Resume tips</a><label>Email <input></label>',
    ),
    '/a.pdf': await pdfWith('We keep your data for six months.'),
  });
  const first = await driver.clickToolbarButton(await driver.open(slow));
  await vi.waitUntil(() => sendSlowly, { timeout: 10_000 });
  await closePopup(first);
  await read(driver, `${site}/bob`);
  sendSlowly();
  await read(driver, `${site}/form`);
  expect(await read(driver, `${site}/form`)).toContain('Fill the form with Bob Ray');
});
