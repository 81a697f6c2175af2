import { join } from 'node:path';
import { expect, test } from 'vitest';
import { closePopup, formData, pressFill, settled, textOf } from '@/demo/driver';
import { demoSite } from '@/demo/server';
import { folderWith } from '../support/cli';
import { openOptions, saveOptions, startBrowser, startServer, startSite } from '../support/extension';
import { gate } from '../support/faults';
import { RIGHT, startGateway, startGemini, stoppedGateway } from '../support/scripted-server';
import { eventually, valueWith } from '../support/view';

async function openCandidate(options) {
  const driver = await startBrowser();
  if (options) await saveOptions(driver, options);
  const site = await startServer(demoSite);
  const tab = await driver.open(`${site}/candidate.html`);
  return { driver, site, tab, popup: await driver.clickToolbarButton(tab) };
}

test('three models vote, Gemini settles a conflict, and Fill writes the form', async () => {
  const [manager, analyst] = RIGHT.work.work;
  const gateway = await startGateway(({ model, topic }) =>
    model === 'large' && topic === 'work' ? { work: [{ ...manager, company: 'Quillfeather' }, analyst] } : undefined,
  );
  const gemini = await startGemini(() => ({ exists: true, entry: manager }));
  const { driver, site, tab, popup } = await openCandidate({
    'Gateway URL': gateway.url,
    'Gateway key': 'team-key',
    'Model 1': 'large',
    'Model 2': 'medium',
    'Model 3': 'small',
    'Gemini key': 'g-key',
    'Gemini URL': gemini.url,
  });
  await settled(popup);
  expect(await textOf(popup, '.notice')).toBe('Voted on by large, medium, and small.');
  expect(gateway.requests[0].headers.authorization).toBe('Bearer team-key');
  await valueWith(popup, 'Quillfeather Foods').click();
  await eventually(popup, '.detail').toMatch(
    /Settled by gemini[^]*large\s+×3\s+Quillfeather\s+medium\s+×2\s+Quillfeather Foods/,
  );
  await closePopup(popup);

  await tab.goto(`${site}/apply.html`);
  await tab.type('[name=first_name]', 'Mari');
  expect(await pressFill(await driver.clickToolbarButton(tab))).toMatch(/^Filled 8 of 11/);
  expect(await formData(tab)).toMatchObject({
    first_name: 'Mari',
    last_name: 'Tenbrook',
    email: 'marisol.tenbrook@example.org',
    employer: 'Quillfeather Foods',
    referee: '',
    question: '',
  });
});

test('the on-device result shows at once, and the vote goes on with the popup closed', async () => {
  const { opened: held, open: release } = gate();
  const gateway = await startGateway(() => held);
  const { driver, tab, popup } = await openCandidate({ 'Gateway URL': gateway.url });
  await popup.waitForSelector('::-p-text(The models are voting)');
  expect(await textOf(popup, 'h1')).toBe('Marisol Tenbrook');
  await closePopup(popup);

  release();
  const reopened = await settled(await driver.clickToolbarButton(tab));
  expect(await textOf(reopened, '.notice')).toMatch(/^Voted on by/);
  expect(gateway.requests).toHaveLength(15);
});

test('with the gateway down, the popup has the on-device result and names the cause', async () => {
  const url = await stoppedGateway();
  const { popup } = await openCandidate({ 'Gateway URL': url });
  await settled(popup);
  expect(await textOf(popup)).toMatch(/^Marisol Tenbrook[^]*Read on this device, because no model answered/);
  expect(await textOf(popup, '[role=alert]')).toContain(`The gateway at ${url} could not be reached`);
});

test('Fill leaves hidden inputs alone, and does not count a value that the page takes back', async () => {
  const { driver, popup } = await openCandidate();
  await closePopup(await settled(popup));
  const form = `<form>
    <label>Full name <input name="name"></label>
    <label>Phone <input name="phone" oninput="this.value = ''"></label>
    <label style="position: absolute; left: -999px">Email <input name="trap"></label>
    <label hidden>City <input name="city"></label></form>`;
  const tab = await driver.open(await startSite({ '/': ['text/html', form] }));
  expect(await pressFill(await driver.clickToolbarButton(tab))).toMatch(/^Filled 1 of 2/);
  expect(await formData(tab)).toEqual({ name: 'Marisol Tenbrook', phone: '', trap: '', city: '' });
});

test('the options page names a wrong setting, and an imported gateway does not inherit the key', async () => {
  const driver = await startBrowser();
  expect(await saveOptions(driver, { 'Gateway URL': 'gateway' })).toMatch(/gateway\.url: must be an http/);
  await saveOptions(driver, { 'Gateway URL': await stoppedGateway(), 'Gateway key': 'team-key' });

  const page = await openOptions(driver);
  const folder = folderWith({ 'settings.json': '{"gateway": {"url": "https://other.test/v1"}}' });
  await (await page.waitForSelector('[type=file]')).uploadFile(join(folder, 'settings.json'));
  await page.waitForSelector('::-p-text(Imported)');
  expect(await page.$$eval('input', ([url, key]) => [url.value, key.value])).toEqual(['https://other.test/v1', '']);
});

test('Stop ends the vote with what has come, and asking again sends only the rest', async () => {
  let isHeld = true;
  const gateway = await startGateway(({ topic }) => (topic === 'skills' && isHeld ? () => {} : undefined));
  const { popup } = await openCandidate({ 'Gateway URL': gateway.url });
  // Waiting for a selector would miss a count that changes in its text node.
  await eventually(popup).toContain('3 replies to come');
  await popup.locator('button::-p-text(Stop)').click();
  expect(await textOf(await settled(popup), '[role=alert]')).toContain('The vote was stopped');

  isHeld = false;
  await popup.locator('button::-p-text(Ask again)').click();
  await popup.waitForFunction(() => !document.querySelector('[role=alert], [aria-busy=true]'));
  expect(gateway.requests).toHaveLength(18);
});
