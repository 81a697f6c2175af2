import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { OFFLINE } from '@/demo/driver';
import { findBrowser, isRoot } from '@/demo/find-browser';
import { folderWith } from './cli';

/**
 * A browser driven by raw DevTools messages that attach to pages alone. Puppeteer attaches to the worker too, and a
 * worker with a debugger on it is never stopped.
 */
export async function startBareBrowser() {
  const args = [
    '--headless',
    '--remote-debugging-pipe',
    '--enable-unsafe-extension-debugging',
    `--user-data-dir=${folderWith()}`,
    '--no-first-run',
    OFFLINE,
  ];
  const browser = spawn(await findBrowser(), [...args, ...(isRoot ? ['--no-sandbox'] : [])], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
  });
  const waiting = new Map();
  let [received, lastId] = ['', 0];
  browser.stdio[4].setEncoding('utf8').on('data', (text) => {
    const messages = (received + text).split('\0');
    received = messages.pop();
    for (const message of messages.map((each) => JSON.parse(each))) waiting.get(message.id)?.(message);
  });
  async function send(method, params = {}, sessionId?) {
    const { result, error } = await new Promise((answer) => {
      waiting.set(++lastId, answer);
      browser.stdio[3].write(`${JSON.stringify({ id: lastId, method, params, sessionId })}\0`);
    });
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }
  onTestFinished(async () => {
    void send('Browser.close');
    await once(browser, 'exit');
  });

  const { id } = await send('Extensions.loadUnpacked', { path: resolve('.output/chrome-mv3') });
  const find = async (type, ending) =>
    (await send('Target.getTargets', { filter: [{ type }] })).targetInfos.find(({ url }) => url.endsWith(ending));
  const until = (condition) => vi.waitUntil(condition, { timeout: 20_000 });

  async function attach(ending) {
    const { targetId } = await until(() => find('page', ending));
    const { sessionId } = await send('Target.attachToTarget', { targetId, flatten: true });
    const evaluate = async (expression) =>
      (
        await send(
          'Runtime.evaluate',
          { expression, awaitPromise: true, returnByValue: true, userGesture: true },
          sessionId,
        )
      ).result.value;
    await until(() => evaluate(`location.href.endsWith('${ending}') && document.readyState === 'complete'`));
    return { evaluate, close: () => send('Target.closeTarget', { targetId }) };
  }
  async function open(url) {
    await send('Target.createTarget', { url });
    return attach(url);
  }

  // The options page opens on a first install.
  await (await attach('/options.html')).close();

  return {
    async setUp(settings) {
      const manager = await open('chrome://extensions/');
      await manager.evaluate(`chrome.developerPrivate.addHostPermission('${id}', 'http://127.0.0.1/*')`);
      const options = await open(`chrome-extension://${id}/options.html`);
      await options.evaluate("chrome.permissions.request({ origins: ['http://127.0.0.1/*'] })");
      await options.evaluate(`chrome.storage.local.set(${JSON.stringify({ settings })})`);
      await Promise.all([manager.close(), options.close()]);
    },
    open,
    /** Now and then a headless browser drops a popup as it opens, so the click is made again. */
    clickToolbarButton: (url) =>
      vi.waitFor(
        async () => {
          if (!(await find('page', '/popup.html')))
            await send('Extensions.triggerAction', { id, targetId: (await find('tab', url)).targetId });
          return attach('/popup.html');
        },
        { timeout: 45_000, interval: 250 },
      ),
    async stopWorker() {
      await send('Target.closeTarget', { targetId: (await find('service_worker', '/background.js')).targetId });
    },
  };
}
