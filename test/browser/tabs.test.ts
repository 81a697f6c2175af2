import { expect, test, vi } from 'vitest';
import { closePopup, formData, pressFill, settled, textOf } from '@/demo/driver';
import { saveOptions, startBrowser, startServer, startSite } from '../support/extension';
import { gate } from '../support/faults';
import { press } from '../support/options';
import { column, pdfOf } from '../support/pdfs';
import { startGateway } from '../support/scripted-server';
import { eventually, everythingStored, labelled, openReview, pick, textResume, valueWith } from '../support/view';

const NAMES = ['Ann', 'Bob', 'Ines', 'Maria', 'Peter'].flatMap((given) =>
  ['Holloway', 'Santos', 'Miller', 'Nguyen'].map((family) => `${given} ${family}`),
);
const emailOf = (name) => `${name.toLowerCase().replace(' ', '.')}@example.org`;
const pdfFor = (name) =>
  pdfOf((write) => column(write, 40, 100, textResume(name).replace('me@example.org', emailOf(name)).split('\n')));

const LINK = '<a href="cv.pdf">Resume</a>';
const FORM = `<form><label>Full name <input name="name"></label><label>Email <input name="email"></label>
  <label>Resume <input type="file"></label></form>`;
/** The fill waits for the ATS's own parse of the file, which never ends. */
const SLOW_FORM = `${FORM}<progress id="busy" hidden></progress><script>onchange = () => (busy.hidden = false)</script>`;

/** `/N/` is the page of candidate N, and each calls the file cv.pdf. `onFile` can hold that back. */
async function startAts(onFile) {
  const files = await Promise.all(NAMES.map(pdfFor));
  const url = await startServer(async (request, response) => {
    const [, number, file] = request.url.split('/');
    if (file !== 'cv.pdf') return response.setHeader('content-type', 'text/html').end(LINK + FORM);
    await onFile(Number(number));
    return response.end(files[number]);
  });
  return { pageOf: (number) => `${url}/${number}/`, files };
}

/** Right for whichever candidate the prompt is about. */
function replyAbout({ topic, prompt }) {
  const name = NAMES.find((each) => prompt.includes(each));
  if (topic === 'contact') return { name, email: emailOf(name), phone: null };
  const work = [{ title: 'Line Cook', company: 'Tern Diner', start: '2019', end: '2022' }];
  return { work: { work }, skills: { skills: ['Baking', 'Menu planning'] }, education: { education: [] } }[topic];
}

const storedKeys = async (driver) => (await driver.worker()).evaluate(() => chrome.storage.session.getKeys());
const keysLike = (driver, pattern) =>
  expect.poll(async () => (await storedKeys(driver)).filter((key) => pattern.test(key)), { timeout: 30_000 });

async function withResumeShown() {
  const driver = await startBrowser();
  const review = await openReview(driver);
  await pick(review, { 'cv.txt': textResume('Ann Lee') });
  await keysLike(driver, /lastShown/).toHaveLength(1);
  return { driver, review };
}

test('twenty tabs that are read and voted on at once each keep their own candidate', { timeout: 240_000 }, async () => {
  const [driver, votes, waves] = [await startBrowser(), gate(), [gate(), gate()]];
  const gateway = await startGateway((asked) => votes.opened.then(() => replyAbout(asked)));
  await saveOptions(driver, { 'Gateway URL': gateway.url });
  // The files come ten at a time, so that a slow machine stays within a download's time limit.
  const { pageOf, files } = await startAts((number) => waves[Math.floor(number / 10)].opened);
  const tabs = [];
  for (const number of NAMES.keys()) tabs.push(await driver.open(pageOf(number)));
  for (const [number, tab] of tabs.entries()) {
    const popup = await driver.clickToolbarButton(tab);
    await popup.waitForSelector('main');
    await closePopup(popup);
    if (number % 10 === 9) waves[Math.floor(number / 10)].open();
  }
  await keysLike(driver, /^job\./).toHaveLength(20);
  votes.open();

  for (const [number, name] of NAMES.entries()) {
    const tab = tabs[number];
    const popup = await settled(await driver.clickToolbarButton(tab));
    expect(await textOf(popup)).toMatch(new RegExp(`^${name}\\n[^]*Voted on by[^]*${emailOf(name)}`));
    expect(await popup.$('[role=alert]')).toBeNull();
    if (number % 7 === 0) await expectFill(popup, tab, name, files[number]);
    await closePopup(popup);
  }
  expect(gateway.requests.filter(({ prompt }) => NAMES.filter((name) => prompt.includes(name)).length > 1)).toEqual([]);
});

async function expectFill(popup, tab, name, file) {
  await pressFill(popup);
  expect(await formData(tab)).toEqual({ name, email: emailOf(name) });
  expect(await tab.$eval('[type=file]', async ({ files }) => [...(await files[0].bytes())])).toEqual([...file]);
}

test('a tab that is left or closed in mid-parse says so, and the next page has its own candidate', async () => {
  const [driver, asked, late] = [await startBrowser(), new Set(), gate()];
  const { pageOf } = await startAts((number) => asked.add(number) && number !== 1 && late.opened);
  const tab = await driver.open(pageOf(0));
  const popup = await driver.clickToolbarButton(tab);
  await vi.waitUntil(() => asked.has(0), { timeout: 20_000 });
  await tab.evaluate((url) => void (location.href = url), pageOf(1));
  expect(await textOf(await settled(popup), '[role=alert]')).toMatch(/^The page was closed, reloaded or left/);
  await closePopup(popup);

  const closing = await driver.open(pageOf(2));
  await driver.clickToolbarButton(closing);
  await vi.waitUntil(() => asked.has(2), { timeout: 20_000 });
  await closing.close();
  late.open();
  expect(await textOf(await settled(await driver.clickToolbarButton(tab)), 'h1')).toBe(NAMES[1]);
  await keysLike(driver, /^(job|file|choice|progress)\./).toHaveLength(2);
});

test('a fill whose tab is left writes nothing to the next page, and one whose tab is closed leaves no report', async () => {
  const { driver } = await withResumeShown();
  const site = await startSite({ '/slow': ['text/html', SLOW_FORM], '/next': ['text/html', FORM] });
  async function startFill() {
    const tab = await driver.open(`${site}/slow`);
    const popup = await driver.clickToolbarButton(tab);
    await press(popup, 'Fill');
    await tab.waitForSelector('#busy', { visible: true });
    return { tab, popup };
  }

  const { tab, popup } = await startFill();
  await Promise.all([tab.waitForNavigation(), tab.evaluate("location.href = '/next'")]);
  await eventually(popup, '[role=status]').toBe('The form could not be filled. The page was closed, reloaded or left.');
  expect(await textOf(popup, 'footer')).not.toContain('Undo');
  expect(await formData(tab)).toEqual({ name: '', email: '' });
  await tab.close();

  await (await startFill()).tab.close();
  const last = await driver.open(`${site}/next`);
  expect(await pressFill(await driver.clickToolbarButton(last))).toMatch(/^Filled 3 of 3/);
  await keysLike(driver, /^fill\./).toHaveLength(1);
});

test('a fill that loses its worker says so in a popup that was opened later, and can be undone', async () => {
  const { driver } = await withResumeShown();
  const tab = await driver.open(await startSite({ '/': ['text/html', SLOW_FORM] }));
  const first = await driver.clickToolbarButton(tab);
  await press(first, 'Fill');
  await tab.waitForSelector('#busy', { visible: true });
  await closePopup(first);
  const popup = await driver.clickToolbarButton(tab);
  await popup.waitForSelector('footer[aria-busy=true]');
  await driver.stopWorker();
  await eventually(popup, '[role=status]').toContain('The browser stopped MSLEF');
  await press(popup, 'Undo');
  await eventually(popup, '[role=status]').toBe('Undone.');
  expect(await tab.$eval('[type=file]', ({ files }) => files.length)).toBe(0);
});

test('Fill has the correction that the same click saves, and its report goes with the resume', async () => {
  const { driver, review } = await withResumeShown();
  const tab = await driver.open(await startSite({ '/': ['text/html', FORM] }));
  const popup = await driver.clickToolbarButton(tab);
  await valueWith(popup, 'me@example.org').click();
  await press(popup, 'Edit');
  await popup.waitForSelector('.editor :focus');
  await popup.keyboard.type('ann@example.org');
  // A tap on a touchpad has next to no time between the two.
  await popup.$eval('footer button', (button) => (button.focus(), button.click()));
  await eventually(popup, '[role=status]').toMatch(/^Filled/);
  expect((await formData(tab)).email).toBe('ann@example.org');

  await review.bringToFront();
  await labelled(review, 'Delete Ann Lee').click();
  await review.locator('dialog .danger').click();
  await review.waitForSelector('dialog', { hidden: true });
  expect((await review.evaluate(everythingStored)).toSorted()).toEqual(['lastShown', 'recent']);
});

test('a resume that comes up on a review page at the back does not fill the form', async () => {
  const { driver, review } = await withResumeShown();
  const tab = await driver.open(await startSite({ '/': ['text/html', FORM] }));
  await pick(review, { 'cv.txt': textResume('Bob Ray') });
  await eventually(review, 'h1').toBe('Bob Ray');
  const buttonSays = async () => textOf(await settled(await driver.clickToolbarButton(tab)), 'footer button');
  expect(await buttonSays()).toContain('Ann Lee');
  await review.bringToFront();
  await review.waitForFunction(async () => location.hash.endsWith((await chrome.storage.session.get()).lastShown));
  expect(await buttonSays()).toContain('Bob Ray');
});

test('the popup takes neither an empty page for a job description nor the first of several files', async () => {
  const driver = await startBrowser();
  const popup = await driver.clickToolbarButton(await driver.open(await startSite({ '/': ['text/html', '<hr>'] })));
  await press(popup, 'Use this page as the job description');
  await popup.waitForSelector('[role=alert]');
  expect(await textOf(popup, '[role=alert]')).toContain('This page has no text');
  await popup.evaluate(() => {
    const dataTransfer = new DataTransfer();
    for (const name of ['a.txt', 'b.txt']) dataTransfer.items.add(new File(['Ann Lee'], name));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  });
  await eventually(popup).toContain('several on the review page');
});

test('a blind review does not name the last candidate where it only offers them', async () => {
  const { driver, review } = await withResumeShown();
  await labelled(review, 'More').click();
  await review.locator('[role=switch]').click();
  await eventually(review, 'h1').toBe('Blind review');
  const tab = await driver.open(await startSite({ '/': ['text/html', LINK + FORM] }));
  const offers = await textOf(await settled(await driver.clickToolbarButton(tab)), '.choices');
  expect(offers).toMatch(/Blind review\s+The resume last shown/);
});
