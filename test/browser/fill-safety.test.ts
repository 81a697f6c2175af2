import { expect, test } from 'vitest';
import { closePopup, formData, settled, textOf } from '@/demo/driver';
import { useSite } from '../forms/site';

const site = useSite();
const EMAIL = 'c.adeyemi@example.org';

const input = (label, name, attributes = '') => `<p><label>${label} <input name="${name}" ${attributes}></label></p>`;
const openForm = (...parts) => site.open(site.publish(`<form>${parts.join('')}</form>`));
const press = (popup, text) => popup.locator(`button::-p-text(${text})`).click();
const statusSays = (popup, text) => popup.waitForSelector(`[role=status]::-p-text(${text})`);

test('nothing is written before the click, the email is written last, and Undo restores the form', async () => {
  const tab = await openForm(
    input('Email', 'email'),
    input('Full name', 'name'),
    '<label>State <select name="state"><option>Alabama<option>Illinois</select></label>',
    '<label>Resume <input type="file" id="cv"></label>',
    '<script>written = []; oninput = ({ target }) => written.push(target.name || target.id)</script>',
  );
  const before = await formData(tab);
  await closePopup(await settled(await site.driver.clickToolbarButton(tab)));
  expect(await tab.evaluate('written')).toEqual([]);

  const { popup, status } = await site.fill(tab);
  expect(status).toMatch(/^Filled 4 of 4/);
  expect(await tab.evaluate('written')).toEqual(['cv', 'name', 'state', 'email']);
  await press(popup, 'Undo');
  await statusSays(popup, 'Undone.');
  expect(await formData(tab)).toEqual(before);
  expect(await tab.evaluate('cv.files.length')).toBe(0);
});

test("what is typed while the ATS parses the file outlasts both the parse and the field's old value", async () => {
  const tab = await openForm(
    input('Full name', 'name'),
    input('City', 'city', 'value="Peo"'),
    input('Current employer', 'employer'),
    '<label>Resume <input type="file" onchange="busy.hidden = false"></label><progress id="busy" hidden></progress>',
  );
  const filling = site.fill(tab);
  await tab.waitForSelector('#busy', { visible: true });
  await tab.locator('[name=city]').fill('Peoria');
  await tab.type('[name=employer]', 'Tern Labs');
  await tab.evaluate("document.forms[0].employer.value = 'Parsed'; busy.hidden = true");
  await filling;
  expect(await formData(tab)).toEqual({ name: 'Christopher Adeyemi', city: 'Peoria', employer: 'Tern Labs' });
});

test('Undo keeps what the person has changed since', async () => {
  const tab = await openForm(input('Full name', 'name'), input('City', 'city'));
  await closePopup((await site.fill(tab)).popup);
  await tab.locator('[name=city]').fill('Peoria');
  const popup = await site.driver.clickToolbarButton(tab);
  await press(popup, 'Undo');
  await statusSays(popup, 'Undone, except for: City.');
  expect(await formData(tab)).toEqual({ name: '', city: 'Peoria' });
});

test('a typed value stays, and is replaced only when it is ticked', async () => {
  const tab = await openForm(
    input('First name', 'first'),
    input('Last name', 'last'),
    input('City', 'city', 'value="Peoria"'),
  );
  await tab.type('[name=first]', 'Kit');
  const { popup } = await site.fill(tab);
  expect(await formData(tab)).toEqual({ first: 'Kit', last: 'Adeyemi', city: 'Peoria' });
  expect(await textOf(popup, 'footer')).toContain('Kit → Christopher');

  await popup.locator('[aria-label$="First name"]').click();
  await press(popup, 'Replace');
  await statusSays(popup, 'Filled 2 of 3');
  expect(await formData(tab)).toEqual({ first: 'Christopher', last: 'Adeyemi', city: 'Peoria' });
});

test('a form that holds someone else is not touched until the user says so', async () => {
  const tab = await openForm(input('Name', 'name', 'value="Odile Marchetti"'), input('Email', 'email'));
  const { popup, status } = await site.fill(tab);
  expect(status).toContain('someone else: Odile Marchetti');
  expect(await formData(tab)).toEqual({ name: 'Odile Marchetti', email: '' });
  await press(popup, 'Go on');
  await statusSays(popup, 'Filled 1 of 2');
  expect(await formData(tab)).toEqual({ name: 'Odile Marchetti', email: EMAIL });
});

test.each(['readonly', 'disabled'])('a %s name tells whose record it is', async (lock) => {
  const record = (name) => openForm(input('Name', 'name', `value="${name}" ${lock}`), input('Email', 'email'));
  const { popup, status } = await site.fill(await record('Odile Marchetti'));
  expect(status).toContain('someone else: Odile Marchetti');
  await closePopup(popup);
  expect((await site.fill(await record('Kit Adeyemi'))).status).toMatch(/^Filled 1 of 1/);
});

test("in a record, a list's first option may be the record's, and is replaced only when it is ticked", async () => {
  const tab = await openForm(
    input('Name', 'name', 'value="Christopher Adeyemi"'),
    '<label>State <select name="state"><option>Alabama<option>Illinois</select></label>',
  );
  const { popup } = await site.fill(tab);
  expect(await formData(tab)).toMatchObject({ state: 'Alabama' });
  expect(await textOf(popup, 'footer')).toContain('Alabama → IL');
  await popup.locator('[aria-label$="State"]').click();
  await press(popup, 'Replace');
  await statusSays(popup, 'Filled 2 of 2');
  expect(await formData(tab)).toMatchObject({ state: 'Illinois' });
});

test("lists, ticks and answers outlast the ATS's parse", async () => {
  const parse = `with (this.form) { state.value = 'Ohio'; news.checked = false; shift.value = 'day' } city.textContent = 'Gary'`;
  const tab = await openForm(
    input('Full name', 'name'),
    '<label>State <select name="state"><option><option>Ohio<option selected>Iowa<option>Illinois</select></label>',
    input('Send me news', 'news', 'type="checkbox" checked'),
    input('Days', 'shift', 'type="radio" value="day"'),
    input('Nights', 'shift', 'type="radio" value="night" checked'),
    '<p>City <button type="button" id="city" aria-haspopup="listbox" onclick="cities.hidden = false">Ames</button></p>',
    '<ul id="cities" role="listbox" hidden onclick="city.textContent = event.target.textContent; hidden = true">',
    '<li role="option">Gary<li role="option">Ames</ul>',
    `<label>Resume <input type="file" onchange="${parse}"></label>`,
  );
  await site.fill(tab);
  expect(await formData(tab)).toEqual({ name: 'Christopher Adeyemi', state: 'Iowa', news: 'on', shift: 'night' });
  expect(await textOf(tab, '#city')).toBe('Ames');
});

test('fields that a person cannot see stay empty, however they are hidden', async () => {
  const styles = [
    'display: none',
    'visibility: hidden',
    'opacity: 0.01',
    'position: absolute; left: -999px',
    'position: absolute; left: 99999px',
    'position: absolute; top: -999px',
    'height: 0; overflow: hidden',
    'position: absolute; clip: rect(0, 0, 0, 0)',
    'clip-path: inset(50%)',
  ];
  const traps = styles.map((style, i) => `<div style="${style}">${input('Email', `trap${i}`)}</div>`);
  const hiddenFrame = `<iframe style="opacity: 0" src="${site.publish(input('Email', 'email'))}"></iframe><iframe></iframe>`;
  const tab = await openForm(...traps, input('Email', 'email'), hiddenFrame);
  expect((await site.fill(tab)).status).toMatch(/^Filled 1 of 1/);
  expect(Object.entries(await formData(tab)).filter(([, value]) => value)).toEqual([['email', EMAIL]]);
});

test('the report names what failed and what is left, and a dead widget keeps no text', async () => {
  const tab = await openForm(
    input('Full name', 'name', `oninput="setTimeout(() => (this.value = ''))"`),
    input('City', 'city', 'role="combobox"'),
    '<label>Country <select name="country"><option value="">Select…<option>United Kingdom</select></label>',
    '<p>Resume <input type="file"><button type="button">Upload</button></p>',
    input('Which city would you show a visitor first?', 'essay'),
  );
  const { popup, status } = await site.fill(tab);
  expect(status).toMatch(/^Filled 0 of 5/);
  expect(await formData(tab)).toEqual({ name: '', city: '', country: '', essay: '' });
  expect(await textOf(popup, 'footer')).toMatch(
    /Not attached yet[^]*Christopher Adeyemi\s+The page did not keep it\.\s+Copy[^]*did not open[^]*No option is clearly[^]*Left for you[^]*Which city/,
  );
});

test('a value that the user picks for a field is remembered for that site alone, as a slot', async () => {
  const path = site.publish(`<form>${input('Full name', 'name')}${input('Where we can write', 'odd')}</form>`);
  const first = await site.open(path, 'taught.test');
  const { popup } = await site.fill(first);
  await popup.select('footer select', 'email');
  await statusSays(popup, 'Filled 2 of 2');
  const stored = await popup.evaluate(() => chrome.storage.local.get());
  expect(Object.values(stored)).toEqual([{ version: 1, slots: { 'text|where we can write': 'email' } }]);
  await closePopup(popup);

  for (const [host, odd] of [
    ['taught.test', EMAIL],
    ['other.test', ''],
  ]) {
    const tab = await site.open(path, host);
    await closePopup((await site.fill(tab)).popup);
    expect(await formData(tab)).toMatchObject({ odd });
  }
});

test('labels are read from the text around a field, and a misdirected one does not count', async () => {
  const tab = await openForm(
    '<table><tr><td><label for="state">State</label><td><input id="state" name="state">',
    '<tr><td><label for="state">Best time to call</label><td><input name="time">',
    '<tr><td>Surname:<td><input name="a"></table>',
    '<div><input name="b"><label>Postcode</label></div>',
    '<fieldset><legend>Reference 1</legend><div>Phone <input name="c" type="tel"></div></fieldset>',
  );
  await site.fill(tab);
  expect(await formData(tab)).toEqual({ state: 'IL', time: '', a: 'Adeyemi', b: '62704', c: '' });
});

test('a day that the form demands and the resume does not give is marked in the page', async () => {
  const tab = await openForm(
    '<h2>Work experience</h2>',
    input('Employer', 'employer'),
    input('From', 'from', 'type="date"'),
  );
  const { popup } = await site.fill(tab);
  expect(await formData(tab)).toEqual({ employer: 'Larkfield Freight', from: '2021-03-01' });
  const dashed = await tab.$$eval('input', (inputs) =>
    inputs.map((each) => getComputedStyle(each).outlineStyle === 'dashed'),
  );
  expect(dashed).toEqual([false, true]);
  expect(await textOf(popup, 'footer')).toContain('Jobs that the form has no row for: 2.');
});

test('a page with only a search box and a box for notes is offered no resume', async () => {
  const tab = await site.open(
    site.publish('<input placeholder="Search by name"><label>Notes <textarea></textarea></label>'),
  );
  expect(await textOf(await settled(await site.driver.clickToolbarButton(tab)))).not.toContain('Adeyemi');
});

test('a job that the form shows as saved is not added a second time', async () => {
  const row = `${input('Company', 'company')}${input('Title', 'title')}`;
  const tab = await openForm(
    '<section><h2>Experience</h2><p>Senior Data Analyst at Larkfield Freight</p><p>Research Assistant, Pellam Bank</p>',
    `<button type="button" onclick="this.before(row.content.cloneNode(true))">Add</button></section><template id="row">${row}</template>`,
  );
  await site.fill(tab);
  expect(await tab.$$eval('input', (inputs) => inputs.map(({ value }) => value))).toEqual([
    'Tern Labs',
    'Data Analyst',
  ]);
});

test('a fill stops when a single-page ATS moves to another record, and can be undone', async () => {
  const tab = await openForm(
    input('Full name', 'name', `oninput="history.pushState(null, '', '?next')"`),
    input('Email', 'email'),
  );
  const { popup, status } = await site.fill(tab);
  expect(status).toContain('The page changed during the fill.');
  expect(await formData(tab)).toEqual({ name: 'Christopher Adeyemi', email: '' });
  await closePopup(popup);

  const reopened = await site.driver.clickToolbarButton(tab);
  await press(reopened, 'Undo');
  await statusSays(reopened, 'Undone.');
  expect(await formData(tab)).toEqual({ name: '', email: '' });
});

test('on a recruiter’s form, the vacancy is not the candidate’s title', async () => {
  const control = (field, label) =>
    `<div data-fieldname="${field}"><div><label>${label}</label></div><div><input name="${field}"></div></div>`;
  const labels = {
    applicant_name: 'Applicant Name',
    email_id: 'Email Address',
    job_title: 'Job Opening',
    designation: 'Designation',
    resume_link: 'Resume Link',
  };
  const tab = await openForm(...Object.entries(labels).map(([field, label]) => control(field, label)));
  await site.fill(tab);
  expect(await formData(tab)).toEqual({
    applicant_name: 'Christopher Adeyemi',
    email_id: EMAIL,
    job_title: '',
    designation: '',
    resume_link: '',
  });
});

test('a list that ignores the click is reported, and keeps no text', async () => {
  const tab = await openForm(
    input('Full name', 'name'),
    input('City', 'city', 'role="combobox" aria-controls="cities" oninput="cities.hidden = false"'),
    '<ul id="cities" role="listbox" hidden><li role="option">Springfield, IL</ul>',
  );
  expect((await site.fill(tab)).status).toMatch(/^Filled 1 of 2/);
  expect(await formData(tab)).toMatchObject({ city: '' });
});

test('a bold row is a heading, and a heading reaches over its subheadings', async () => {
  const row = (label, name) => `<tr><td>${label}<td><input name="${name}">`;
  const tab = await openForm(
    `<table>${row('Email', 'email')}<tr><th colspan="2">In case of emergency${row('Name', 'a')}${row('Phone', 'b')}`,
    `<tr><td><b>Where you live</b>${row('Postcode', 'zip')}</table>`,
    `<div class="section-header">Referee</div>${input('Country', 'd')}`,
    `<h2>References</h2><h3>Contact details</h3>${input('City', 'c')}`,
  );
  await site.fill(tab);
  expect(await formData(tab)).toEqual({ email: EMAIL, a: '', b: '', zip: '62704', c: '', d: '' });
});

test('buttons that add a vacancy or save the form are not pressed', async () => {
  const tab = await site.open(
    site.publish(
      '<script>pressed = []; onclick = ({ target }) => pressed.push(target.textContent)</script>' +
        `<header><button>Add job</button></header><form>${input('Full name', 'name')}` +
        `<h2>Education</h2>${input('School', 'school')}<button>Add</button></form>`,
    ),
  );
  expect((await site.fill(tab)).status).toMatch(/^Filled 2 of 2/);
  expect(await tab.evaluate('pressed')).toEqual([]);
});

test('after the page moves to another record, no row is added and Undo leaves that record’s values', async () => {
  const tab = await openForm(
    input('Full name', 'name', `oninput="history.pushState(null, '', '?next'); this.value = 'C. Adeyemi'"`),
    input('Email', 'email'),
    '<button type="button" onclick="this.remove()">Add education</button>',
  );
  const stopped = await site.fill(tab);
  expect(stopped.status).toContain('The page changed during the fill.');
  expect(await tab.$('button')).not.toBeNull();
  await closePopup(stopped.popup);

  const { popup } = await site.fill(tab);
  await press(popup, 'Undo');
  await statusSays(popup, 'Undone');
  expect(await formData(tab)).toEqual({ name: 'C. Adeyemi', email: '' });
});

test('a Save button that was there before the row is not pressed', async () => {
  const tab = await openForm(
    '<section><h2>Education</h2><button type="button" onclick="this.before(row.content.cloneNode(true))">Add</button>',
    `<button type="button" onclick="this.remove()" id="save">Save</button></section>`,
    `<template id="row">${input('School', 'school')}</template>`,
  );
  expect((await site.fill(tab)).status).toMatch(/^Filled 2 of 2/);
  expect(await tab.$('#save')).not.toBeNull();
});

test('a frame with a broken address does not stop the fill', async () => {
  const tab = await openForm(input('Full name', 'name'), input('Email', 'email'), '<iframe src="https://"></iframe>');
  expect((await site.fill(tab)).status).toMatch(/^Filled 2 of 2/);
});
