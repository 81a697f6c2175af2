import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { closePopup, formData, pressFill, settled, textOf } from '@/demo/driver';
import { demoSite } from '@/demo/server';
import { folderWith } from '../support/cli';
import { saveOptions, startBrowser, startServer, startSite } from '../support/extension';
import { gate } from '../support/faults';
import { press } from '../support/options';
import { DEMO_PDF } from '../support/resumes';
import { startGateway } from '../support/scripted-server';
import {
  catchDownloads,
  eventually,
  focused,
  labelled,
  retype,
  splitVote,
  tabTo,
  textResume,
  valueWith,
} from '../support/view';

async function openVotedCandidate(script) {
  const [driver, gateway, site] = [await startBrowser(), await startGateway(script), await startServer(demoSite)];
  await saveOptions(driver, { 'Gateway URL': gateway.url });
  const tab = await driver.open(`${site}/candidate.html`);
  return { driver, site, tab, popup: await driver.clickToolbarButton(tab) };
}

const hasFocus = (page) => expect.poll(() => focused(page), { timeout: 10_000 });

test('by keyboard alone, a recruiter parses, corrects a doubtful field, fills and undoes', async () => {
  const { driver, site, tab, popup } = await openVotedCandidate(splitVote);
  await settled(popup);
  expect(await textOf(popup, 'header')).toContain('1 to check');
  await popup.keyboard.press('n');
  await hasFocus(popup).toMatch(/^EmployerQuillfeather\d+%, doubtful/);
  await popup.keyboard.press('1');
  await hasFocus(popup).toBe('EmployerQuillfeather FoodsChecked');
  expect(await textOf(popup, 'header')).toContain('Nothing doubtful');

  await popup.keyboard.press('ArrowUp');
  await hasFocus(popup).toMatch(/^Title/);
  await popup.keyboard.press('e');
  await retype(popup, 'Head of Logistics');
  await tabTo(popup, /^SkillSQL/);
  await popup.keyboard.press('Delete');
  await hasFocus(popup).toBe('SkillSQLRemoved');
  await tabTo(popup, /^SkillNegotiationLost the vote/);
  await popup.keyboard.press('y');
  await hasFocus(popup).toBe('SkillNegotiationChecked');
  await closePopup(popup);

  await tab.goto(`${site}/apply.html`);
  const form = await settled(await driver.clickToolbarButton(tab));
  await tabTo(form, /^Fill the form with Marisol Tenbrook/);
  await form.keyboard.press('Enter');
  await eventually(form, '[role=status]').toMatch(/^Filled 9 of 11/);
  expect(await formData(tab)).toMatchObject({
    employer: 'Quillfeather Foods',
    title: 'Head of Logistics',
    skills: 'Route planning, Excel, Python, Negotiation',
  });
  await tabTo(form, /^Undo/);
  await form.keyboard.press('Enter');
  await eventually(form, '[role=status]').toBe('Undone.');
  expect(Object.values(await formData(tab)).join('')).toBe('');
});

test('by keyboard alone, an applicant saves profiles, restarts the browser, and fills a form from either', async () => {
  const userDataDir = folderWith();
  const site = await startSite({
    '/cv.pdf': ['application/pdf', readFileSync(DEMO_PDF)],
    '/short': ['text/html', readFileSync('demo/site/resume.html', 'utf8').replace('Portland', 'Salem')],
    '/apply': [
      'text/html',
      `<form><label>Full name <input name="name"></label><label>City <input name="city"></label>
        <label>Phone <input name="phone"></label><label>Resume <input type="file"></label></form>`,
    ],
  });
  async function saveAs(popup, label) {
    await tabTo(popup, /^Save as a profile/);
    await popup.keyboard.press('Enter');
    await popup.waitForSelector('.menu input:focus');
    await popup.keyboard.type(`${label}\n`);
    await eventually(popup, 'header').toContain(`Profile: ${label}`);
  }

  const before = await startBrowser({ userDataDir });
  const short = await settled(await before.clickToolbarButton(await before.open(`${site}/short`)));
  await saveAs(short, 'Salem');
  await closePopup(short);
  const popup = await settled(await before.clickToolbarButton(await before.open(`${site}/cv.pdf`)));
  await saveAs(popup, 'Portland');
  await tabTo(popup, /^Phone/);
  await popup.keyboard.press('e');
  await retype(popup, '+15035550199');
  await before.browser.close();

  const driver = await startBrowser({ userDataDir });
  const tab = await driver.open(`${site}/apply`);
  const form = await settled(await driver.clickToolbarButton(tab));
  expect(await textOf(form, 'header')).toMatch(/^Marisol Tenbrook\s+Profile: Portland/);
  await form.keyboard.down('Control');
  await form.keyboard.press('Enter');
  await form.keyboard.up('Control');
  await eventually(form, '[role=status]').toMatch(/^Filled 4 of 4/);
  expect(await formData(tab)).toEqual({ name: 'Marisol Tenbrook', city: 'Portland', phone: '+1 503 555 0199' });
  expect(await tab.$eval('[type=file]', ({ files: [file] }) => [file.name, file.size])).toEqual([
    'cv.pdf',
    readFileSync(DEMO_PDF).length,
  ]);

  await tabTo(form, /^Use the profile Salem/, { backwards: true });
  await form.keyboard.press('Enter');
  await eventually(form).toMatch(/Profile: Salem[^]*City\s+Salem/);
});

test('a vote moves nothing under the user, and no vote or re-parse undoes a correction', async () => {
  const { opened: held, open: release } = gate();
  // The failures put a notice above the fields.
  const script = async (asked) => (
    await held,
    asked.topic === 'rest' ? (response) => response.end() : splitVote(asked)
  );
  const { driver, site, tab, popup } = await openVotedCandidate(script);
  const badge = async () => (await driver.worker()).evaluate(() => chrome.action.getBadgeText({}));
  await valueWith(popup, 'Quillfeather Foods').click();
  await press(popup, 'Confirm');
  expect(await badge()).toBe('15');
  await valueWith(popup, 'Brackenridge Supply').click();
  await press(popup, 'Edit');
  await popup.waitForSelector('.editor :focus');
  await popup.keyboard.type('Bracken');
  const editorTop = () => popup.$eval('.editor', (editor) => editor.getBoundingClientRect().top);
  const top = await editorTop();

  release();
  await settled(popup);
  expect(await textOf(popup, '[role=alert]')).toContain('Ask again');
  expect(await editorTop()).toBeCloseTo(top, 0);
  await retype(popup, 'ridge Ltd');
  expect(await badge()).toBe('');
  await closePopup(popup);

  await saveOptions(driver, { 'Model 3': 'llama-2' });
  const again = await driver.clickToolbarButton(tab);
  await eventually(again).toMatch(/llama-2[^]*Quillfeather Foods\s+Checked[^]*Brackenridge Ltd\s+Checked/);
  await closePopup(again);
  await tab.goto(`${site}/apply.html`);
  await pressFill(await driver.clickToolbarButton(tab));
  expect((await formData(tab)).employer).toBe('Quillfeather Foods');
});

test('values and entries can be added, removed and copied, and each export has the result', async () => {
  const driver = await startBrowser();
  const downloaded = await catchDownloads(driver);
  const popup = await settled(
    await driver.clickToolbarButton(await driver.open(`${await startServer(demoSite)}/resume.pdf`)),
  );
  await labelled(popup, 'Add a field').click();
  await popup.locator('.menu ::-p-text(Street)').click();
  await retype(popup, '=HYPERLINK("x")');
  await labelled(popup, 'Change Job 2').click();
  await press(popup, 'Remove this job');
  await popup.waitForSelector('.entry.removed');
  await labelled(popup, 'Add a degree').click();
  await retype(popup, 'MBA');
  await labelled(popup, 'Add a skill').click();
  await popup.waitForSelector('.editor :focus');
  // A click elsewhere saves too.
  await popup.keyboard.type('Demand forecast');
  await valueWith(popup, 'SQL').click();
  await popup.waitForSelector('.chips .value ::-p-text(Demand forecast)');

  await press(popup, 'Copy');
  await eventually(popup, '.news').toBe('Copied');
  await press(popup, 'Job match');
  await popup.locator('textarea').click();
  await popup.keyboard.press('v', { commands: ['paste'] });
  expect(await popup.$eval('textarea', ({ value }) => value)).toMatch(/^SQL/);

  async function exported(format, ending) {
    await labelled(popup, 'Export').click();
    await popup.locator(`.menu ::-p-text(${format})`).click();
    return downloaded(`Marisol Tenbrook.${ending}`);
  }
  const audit = JSON.parse(await exported('Audit trail', 'json'));
  const { value, source, checked } = audit.skills.at(-1);
  expect([value, checked, audit.lines[source.line].slice(source.column)]).toEqual([
    'Demand forecast',
    true,
    'demand forecast',
  ]);
  expect(audit.corrections).toContainEqual(expect.objectContaining({ from: 'Brackenridge Supply', to: null }));
  expect(JSON.parse(await exported('JSON Resume', 'jsonresume.json')).education[1]).toEqual({ studyType: 'MBA' });
  expect(JSON.parse(await exported('Flat JSON', 'paper.json')).experience).toHaveLength(1);
  expect(await exported('CSV', 'csv')).toMatch(/^\uFEFFfile,name[^]*,"'=HYPERLINK\(""x""\)",/);
});

test('the shortcut is set, and the context menu reads a link or a selection, or takes a job description', async () => {
  const driver = await startBrowser();
  const site = await startSite({
    '/': ['text/html', '<a href="/portfolio">Portfolio</a><p>We need<br>SQL and Tableau</p>'],
    '/portfolio': ['application/pdf', readFileSync(DEMO_PDF)],
  });
  const tab = await driver.open(site);
  const worker = await driver.worker();
  expect(await worker.evaluate(() => chrome.commands.getAll())).toMatchObject([
    { shortcut: expect.stringMatching(/K$/) },
  ]);

  // A headless browser shows no context menu. So the toolbar button grants the tab, and the menu's event is raised by hand.
  const first = await settled(await driver.clickToolbarButton(tab));
  expect(await textOf(first)).toContain('This tab shows no resume');
  await press(first, 'Use this page as the job description');
  await eventually(first).toContain('The job description is saved');
  await closePopup(first);
  const choose = (click) =>
    driver.popupAfter(() =>
      worker.evaluate(async (info) => {
        await chrome.contextMenus.update(info.menuItemId, {});
        const [active] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
        chrome.contextMenus.onClicked.dispatch(info, active);
      }, click),
    );
  await expect.poll(() => first.isClosed()).toBe(true);
  const linked = await settled(await choose({ menuItemId: 'link', linkUrl: `${site}/portfolio` }));
  expect(await textOf(linked, 'h1')).toBe('Marisol Tenbrook');
  await press(linked, 'Job match');
  await eventually(linked, 'main').toMatch(/^Portfolio[^]*Tableau/);
  await closePopup(linked);

  await tab.$eval('p', (paragraph) => getSelection().selectAllChildren(paragraph));
  await expect.poll(() => linked.isClosed()).toBe(true);
  const match = await choose({ menuItemId: 'vacancy', frameId: 0 });
  await eventually(match).toMatch(/^Marisol Tenbrook[^]*We need[^]*Listed 1\s+SQL[^]*Absent 1\s+Tableau/);
  await closePopup(match);

  await tab.$eval(
    'p',
    (paragraph, text) => {
      paragraph.innerText = text;
      getSelection().selectAllChildren(paragraph);
    },
    textResume('Ann Lee'),
  );
  await expect.poll(() => match.isClosed()).toBe(true);
  const selected = await choose({ menuItemId: 'selection', frameId: 0 });
  await eventually(selected).toMatch(/^Ann Lee\s+From text/);
  await closePopup(selected);

  // A tab that takes no script, such as Firefox's PDF viewer, still has the browser's copy of the selection.
  await tab.goto('chrome://version');
  await expect.poll(() => selected.isClosed()).toBe(true);
  await eventually(await choose({ menuItemId: 'selection', selectionText: textResume('Bob Ray') })).toMatch(/^Bob Ray/);
});
