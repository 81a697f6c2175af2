import { onTestFinished } from 'vitest';
import { Driver, OFFLINE, textOf } from '@/demo/driver';
import { serve } from '@/demo/server';

export async function startBrowser({ args = [], ...options } = {}) {
  const driver = await Driver.launch({ args: [OFFLINE, ...args], ...options });
  onTestFinished(() => driver.browser.close());
  return driver;
}

export async function startServer(listener) {
  const server = await serve(listener);
  onTestFinished(() => server.close());
  return server.url;
}

/** Serves `{ path: [contentType, body] }`. */
export function startSite(files) {
  return startServer((request, response) => {
    const [type, body] = files[request.url] ?? [];
    response.writeHead(type ? 200 : 404, { 'content-type': type ?? 'text/plain' }).end(body);
  });
}

/** Answers the permission prompt in advance, since a headless browser has none to click. */
export async function willAllow(driver, host) {
  const page = await driver.open('chrome://extensions');
  await page.evaluate(
    (id, pattern) => chrome.developerPrivate.addHostPermission(id, pattern),
    driver.extension.id,
    `http://${host}/*`,
  );
  await page.close();
}

export const openOptions = (driver) => driver.open(`chrome-extension://${driver.extension.id}/options.html`);

/** Types `{ label: value }` into the options page and saves. Returns what the page then says. */
export async function saveOptions(driver, values) {
  await willAllow(driver, '127.0.0.1');
  const page = await openOptions(driver);
  for (const [label, value] of Object.entries(values))
    await page.locator(`input::-p-aria(${label})`).fill(String(value));
  await page.locator('button::-p-text(Save)').click();
  await page.waitForSelector('[role=status]:not(:empty)');
  const status = await textOf(page, '[role=status]');
  await page.close();
  return status;
}
