import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { textOf } from '@/demo/driver';
import { startBrowser } from '../support/extension';
import { leaveRoomFor } from '../support/faults';
import { press } from '../support/options';
import { column, pdfOf } from '../support/pdfs';
import {
  catchDownloads,
  eventually,
  labelled,
  openReview,
  pick,
  saveAs,
  textResume,
  VACANCY,
  valueWith,
} from '../support/view';

const people = (count, more = '') =>
  Object.fromEntries(
    Array.from({ length: count }, (_, i) => [`${i}.txt`, `${textResume('Ann Lee')}, Menu ${i}\n${more}`]),
  );
const listed = (page) => page.$$eval('nav li', (items) => items.length);
const isDone = (page) =>
  page.waitForFunction(() => document.querySelector('.value') && !document.querySelector('progress'));

test('a field is highlighted on its own words of the rendered page, and in the text of other formats', async () => {
  const page = await openReview(await startBrowser());
  const pdf = await pdfOf(
    (write) => column(write, 40, 100, textResume('Ines Holloway').split('\n').slice(0, -2)),
    (write) => {
      write(40, 100, 'Skills');
      write(40, 113, 'Baking, Menu planning, Budgeting');
    },
  );
  await pick(page, { 'ines.pdf': pdf });
  await valueWith(page, 'Menu planning').click();
  const mark = await page.waitForSelector('.page:nth-child(2) .pointed', { visible: true });
  // In 10-point Helvetica, "Baking, " is 36 points wide and "Menu planning," 68.
  const box = await mark.evaluate(({ style }) => [style.left, style.width, style.top].map(parseFloat));
  expect(box.map((percent, i) => Math.round((percent * (i < 2 ? 612 : 792)) / 100))).toEqual([76, 68, 105]);
  const hasInk = (canvas) =>
    canvas.getContext('2d').getImageData(0, 0, 900, 400).data.includes(0) && canvas.width > 900;
  await expect.poll(() => page.$eval('.page:nth-child(2) canvas', hasInk), { timeout: 10_000 }).toBe(true);
  expect(await mark.isIntersectingViewport()).toBe(true);
  await page.click('.page .words');
  await eventually(page, '.value[aria-expanded=true]').toMatch(/^Name\s+Ines Holloway/);

  await pick(page, { 'cv.docx': readFileSync('test/samples/resume.docx') });
  await valueWith(page, 'Mar 2021').click();
  await eventually(page, '.sheet mark').toBe('March 2021');
});

test('many files are read and listed, a bad one is named, and all export as one sheet', async () => {
  const driver = await startBrowser();
  const [page, downloaded] = [await openReview(driver), await catchDownloads(driver)];
  await pick(page, { 'ann.txt': textResume('Ann Lee'), 'memo.txt': 'Buy milk', 'bob.txt': textResume('Bob Ray') });
  await isDone(page);
  expect(await textOf(page, 'nav')).toMatch(/memo.txt\s+This does not look like a resume/);
  await page.locator('nav a ::-p-text(Bob Ray)').click();
  await eventually(page, 'h1').toBe('Bob Ray');

  await labelled(page, 'Export all').click();
  await page.locator('nav .menu ::-p-text(CSV)').click();
  expect((await downloaded('resumes.csv')).match(/^\w+\.txt,[\w ]+/gm).toSorted()).toEqual([
    'ann.txt,Ann Lee',
    'bob.txt,Bob Ray',
  ]);
  await labelled(page, 'Delete Bob Ray').click();
  await page.locator('dialog .danger').click();
  await eventually(page).not.toContain('Bob Ray');
  expect(await listed(page)).toBe(1);
});

test('the sample is matched with a job description, and a blind review shows nothing of who it is', async () => {
  const page = await openReview(await startBrowser(), '?sample');
  await saveAs(page, 'Tenbrook');
  await press(page, 'Job match');
  await page.locator('textarea').fill(VACANCY);
  await press(page, 'Compare');
  await eventually(page, 'main').toMatch(/5 years\s+asked for[^]*Listed 4[^]*Absent 2\s+SAP\s+Power BI/);

  await page.locator('main [role=switch]').click();
  await eventually(page, 'h1').toBe('Blind review');
  await press(page, 'Fields');
  await page.waitForSelector('.value ::-p-text(Quillfeather)');
  await labelled(page, 'Rename this profile').click();
  expect(await (await page.waitForSelector('.menu input')).evaluate(({ value }) => value)).toBe('');
  expect(await page.content()).not.toMatch(/marisol|tenbrook|Portland|555|linkedin|<canvas/i);
});

test('a full store drops the least used and says so, and loses no profile', { timeout: 180_000 }, async () => {
  const page = await openReview(await startBrowser());
  async function add(name) {
    await pick(page, { 'cv.txt': textResume(name) });
    await eventually(page, 'h1').toBe(name);
  }
  await add('Ines Holloway');
  await saveAs(page, 'Kitchen');
  await add('Cora Vance');
  await add('Bob Ray');
  await page.locator('nav a ::-p-text(Cora Vance)').click();
  await eventually(page, 'h1').toBe('Cora Vance');
  await pick(page, people(49));
  await expect.poll(() => textOf(page, 'nav'), { timeout: 90_000 }).toContain('the oldest resume was dropped');
  expect(await listed(page)).toBe(51);
  expect((await textOf(page, 'nav')).match(/Kitchen|Cora Vance|Bob Ray/g)).toEqual(['Kitchen', 'Cora Vance']);
  await press(page, 'Dismiss');

  // Something else takes all but the last few bytes, so the browser refuses the next write.
  await leaveRoomFor(page, 2000);
  await pick(page, { 'last.txt': textResume('Maria Santos') });
  await eventually(page, 'h1').toBe('Maria Santos');
  await eventually(page, 'nav').toMatch(/the \d+ oldest resumes were dropped/);
  await page.locator('nav a ::-p-text(Kitchen)').click();
  await eventually(page, 'header').toMatch(/^Ines Holloway\s+Profile: Kitchen/);
});
