import { beforeAll, expect, test } from 'vitest';
import { closePopup, settled, textOf } from '@/demo/driver';
import { bundleForms, useSite } from '../forms/site';
import { willAllow } from '../support/extension';

beforeAll(bundleForms);
const site = useSite();

/** Submits as the person would, after making sure that Fill has not. */
async function submit(frame) {
  expect(await frame.evaluate(() => window.submitted)).toBeUndefined();
  await frame.$eval('pierce/[type=submit]', (button) => button.click());
  return frame.evaluate(() => window.submitted);
}

test('React: searches, lists, a phone widget, repeaters and the file, after the ATS has parsed it', async () => {
  const tab = await site.open('/react.html');
  await site.fill(tab);
  expect(await submit(tab)).toEqual({
    firstName: 'Christopher',
    lastName: 'Adeyemi',
    email: 'c.adeyemi@example.org',
    phone: '+12175550163',
    location: 'Springfield, Illinois, United States',
    resume: 'resume.pdf %PDF',
    work: [
      {
        company: 'Larkfield Freight',
        title: 'Senior Data Analyst',
        startMonth: 'March',
        startYear: '2021',
        current: true,
      },
      {
        company: 'Tern Labs',
        title: 'Data Analyst',
        startMonth: 'July',
        startYear: '2018',
        endMonth: 'February',
        endYear: '2021',
      },
      {
        company: 'Pellam Bank',
        title: 'Research Assistant',
        startMonth: 'January',
        startYear: '2015',
        endMonth: 'August',
        endYear: '2016',
      },
    ],
    education: [
      { school: 'University of Michigan', degree: "Master's Degree", endYear: '2018' },
      { school: 'Alder Ridge University', degree: "Bachelor's Degree", endYear: '2014' },
    ],
    skills: ['Python', 'SQL', 'Tableau'],
  });
});

test("React: what was typed outlasts the ATS's parse, and Undo says what it cannot take back", async () => {
  const tab = await site.open('/react.html');
  await tab.locator('::-p-aria(First Name[role="textbox"])').fill('Kit');
  const { popup } = await site.fill(tab);
  await popup.locator('button::-p-text(Undo)').click();
  await popup.waitForSelector('[role=status]::-p-text(Undone)');
  expect(await textOf(popup, '[role=status]')).toBe('Undone, except for: Resume file; The 3 rows that were added.');
  const { firstName, lastName, email, location, skills, work } = await submit(tab);
  expect({ firstName, lastName, email, location, skills }).toEqual({
    firstName: 'Kit',
    lastName: '',
    email: '',
    location: undefined,
    skills: [],
  });
  expect(work[0]).toEqual({ company: '', title: '', startYear: '', current: false });
});

test('a wizard: listbox buttons, prompts, spinbuttons, a row that exists, and the next step', async () => {
  const tab = await site.open('/wizard.html');
  const first = await site.fill(tab);
  expect(first.status).toMatch(/^Filled 6 of 7/);
  await closePopup(first.popup);
  await tab.locator('button::-p-text(Save and Continue)').click();
  await site.fill(tab);
  expect(await submit(tab)).toEqual({
    country: 'United States of America',
    firstName: 'Christopher',
    lastName: 'Adeyemi',
    state: 'Illinois',
    code: ['United States of America (+1)'],
    phone: '2175550163',
    work: [
      {
        company: 'Tern Labs, Inc.',
        title: 'Data Analyst',
        fromMonth: 7,
        fromYear: 2018,
        toMonth: 2,
        toYear: 2021,
        description: 'Automated weekly churn reports',
      },
      {
        company: 'Larkfield Freight',
        title: 'Senior Data Analyst',
        current: true,
        fromMonth: 3,
        fromYear: 2021,
        description: 'Built the lane pricing model',
      },
      {
        company: 'Pellam Bank',
        title: 'Research Assistant',
        fromMonth: 1,
        fromYear: 2015,
        toMonth: 8,
        toYear: 2016,
        description: 'Cleaned the loan survey data',
      },
    ],
    education: [
      { school: 'University of Michigan', degree: "Master's Degree", subject: ['Statistics'], toYear: 2018 },
      { school: 'Alder Ridge University', degree: "Bachelor's Degree", subject: ['Economics'], toYear: 2014 },
    ],
    certifications: [],
  });
});

test('rows are saved one by one, with rich text, and one that lacks a required value stays open', async () => {
  const tab = await site.open('/saved-rows.html');
  const { popup, status } = await site.fill(tab);
  expect(status).toMatch(/^Filled 14 of 15/);
  expect(await textOf(popup, 'footer')).toMatch(/Left for you[^]*Degree 2: end/);
  expect(await submit(tab)).toEqual({
    name: 'Christopher Adeyemi',
    email: 'c.adeyemi@example.org',
    work: [
      { Title: 'Senior Data Analyst', Company: 'Larkfield Freight', Summary: 'Built the lane pricing model' },
      { Title: 'Data Analyst', Company: 'Tern Labs', Summary: 'Automated weekly churn reports' },
      { Title: 'Research Assistant', Company: 'Pellam Bank', Summary: 'Cleaned the loan survey data' },
    ],
    education: [{ School: 'University of Michigan', Graduation: '05/2018' }],
  });
  expect(await tab.$eval('section input', ({ value }) => value)).toBe('Alder Ridge University');
});

test('Vue, in German: native lists, tags, and dates in their own format with no month made up', async () => {
  const tab = await site.open('/vue.html');
  await site.fill(tab);
  expect(await submit(tab)).toEqual({
    vorname: 'Christopher',
    nachname: 'Adeyemi',
    land: 'US',
    vorwahl: 'US',
    telefon: '2175550163',
    kenntnisse: ['Python', 'SQL', 'Tableau'],
    stellen: [
      { arbeitgeber: 'Larkfield Freight', von: '03.2021' },
      { arbeitgeber: 'Tern Labs', von: '07.2018', bis: '2021-02' },
      { arbeitgeber: 'Pellam Bank', von: '01.2015', bis: '2016-08' },
    ],
    studien: [{ hochschule: 'University of Michigan', bis: '05.2018' }, { hochschule: 'Alder Ridge University' }],
  });
});

const FRENCH = {
  prenom: 'Christopher',
  nom: 'Adeyemi',
  courriel: 'c.adeyemi@example.org',
  confirmation: 'c.adeyemi@example.org',
  ville: 'Springfield, Illinois, United States',
};

test('shadow DOM, in French: slotted labels and a search that waits for more keys', async () => {
  const tab = await site.open('/shadow.html');
  await site.fill(tab);
  expect(await submit(tab)).toEqual(FRENCH);
});

test('an embedded form gets nothing until its origin is allowed, and the fill then goes on by itself', async () => {
  const frame = (host) => `<iframe src="${site.url('/shadow.html', host)}" width="700" height="400"></iframe>`;
  await willAllow(site.driver, 'ats.test');
  const tab = await site.open(site.publish(frame('ats.test')));
  const { popup, status } = await site.fill(tab);
  expect(status).toMatch(/^Filled 0 of 0/);

  await tab.evaluate((html) => document.body.insertAdjacentHTML('beforeend', html), frame('advert.test'));
  await popup.locator('button::-p-text(Allow ats.test)').click();
  const [ats, advert] = await Promise.all(
    ['ats', 'advert'].map((host) => tab.waitForFrame((each) => each.url().includes(`${host}.test`))),
  );
  await popup.waitForFunction(() => chrome.permissions.contains({ origins: ['http://ats.test/*'] }), { polling: 50 });
  await closePopup(popup);
  const reopened = await settled(await site.driver.clickToolbarButton(tab));
  await reopened.waitForSelector('[role=status]::-p-text(Filled 5 of 6)');
  expect(await submit(ats)).toEqual(FRENCH);
  expect(await submit(advert)).toEqual({});
});
