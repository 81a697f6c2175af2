import { afterAll, beforeAll, expect, test } from 'vitest';
import { closePopup } from '@/demo/driver';
import { bundleForms, useSite } from '../forms/site';
import { eventually, startFirefox } from './driver';

beforeAll(bundleForms);
const site = useSite();
let firefox;

beforeAll(async () => {
  firefox = await startFirefox();
  const tab = await firefox.browser.newPage();
  await tab.goto(site.url(site.publish('<a href="/resume.pdf">Resume</a>')));
  await (await firefox.clickToolbarButton()).shows('Christopher Adeyemi');
  await firefox.closePopup();
});
afterAll(() => firefox?.browser.close());

async function fill() {
  const popup = await firefox.clickToolbarButton();
  await popup.press('Fill');
  await popup.shows(/Filled \d+ of/);
  return popup;
}

async function submit(frame) {
  await frame.$eval('pierce/[type=submit]', (button) => button.click());
  return frame.evaluate(() => JSON.stringify(window.submitted));
}

test.each(['react', 'saved-rows', 'vue', 'shadow'])('the %s form is filled as Chromium fills it', async (name) => {
  const inChromium = await site.open(`/${name}.html`);
  await site.fill(inChromium);
  const tab = await firefox.open(site.url(`/${name}.html`));
  await fill();
  const submitted = await submit(tab);
  expect(submitted).toContain('Adeyemi');
  expect(JSON.parse(submitted)).toEqual(JSON.parse(await submit(inChromium)));
});

test('so are both steps of the wizard', async () => {
  const next = (tab) => tab.$eval('button::-p-text(Save and Continue)', (button) => button.click());
  const inChromium = await site.open('/wizard.html');
  await closePopup((await site.fill(inChromium)).popup);
  await next(inChromium);
  await site.fill(inChromium);

  const tab = await firefox.open(site.url('/wizard.html'));
  await fill();
  await firefox.closePopup();
  await next(tab);
  await fill();
  const submitted = await submit(tab);
  expect(submitted).toContain('Larkfield Freight');
  expect(JSON.parse(submitted)).toEqual(JSON.parse(await submit(inChromium)));
});

test('an editor that takes only pastes can read what is pasted, and Undo empties the boxes', async () => {
  const tab = await firefox.open(
    site.url(
      site.publish(`<form><label>Name <input></label><label>Email <input></label><label>Phone <input></label>
        <div contenteditable role="textbox" aria-label="Skills" style="height: 40px"
          onpaste="event.preventDefault(); this.textContent = event.clipboardData.getData('text/plain')"></div></form>`),
    ),
  );
  const popup = await fill();
  expect(await tab.$eval('div', ({ textContent }) => textContent)).toBe('Python, SQL, Tableau');
  await popup.press('Undo');
  await popup.shows('Undone');
  expect(await tab.$$eval('input', (boxes) => boxes.map(({ value }) => value))).toEqual(['', '', '']);
});

test("another origin's form is filled once the browser's prompt is answered", async () => {
  const frame = `<iframe src="${site.url('/shadow.html', 'ats.test')}" width="700" height="400"></iframe>`;
  const tab = await firefox.open(site.url(site.publish(frame)));
  await (await fill()).press('Allow ats.test');
  await firefox.allow();
  await eventually(async () => expect(await submit(tab.frames()[1])).toContain('Springfield, Illinois'));
});
