import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { launch } from 'puppeteer-core';
import { expect, onTestFinished, vi } from 'vitest';
import which from 'which';

const BUILD = join(import.meta.dirname, '../../.output/firefox-mv3');
export const { id } = JSON.parse(readFileSync(join(BUILD, 'manifest.json'), 'utf8')).browser_specific_settings.gecko;

export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 200 });

function findFirefox() {
  const path =
    process.env.FIREFOX_PATH ||
    which.sync('firefox-esr', { nothrow: true }) ||
    which.sync('firefox', { nothrow: true });
  if (!path) throw new Error('No Firefox was found. Install one, or set FIREFOX_PATH.');
  return path;
}

/**
 * Firefox with the built extension in it. WebDriver does not reach an extension's button or pages, so those are worked
 * from the browser's own window, which Firefox opens to tests under `--remote-allow-system-access`.
 */
export async function startFirefox(env = {}) {
  const browser = await launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    args: ['--remote-allow-system-access', '--width=1200', '--height=900'],
    defaultViewport: null,
    env: { ...process.env, ...env },
    // Names under .test are other origins on the local server, and nothing leaves this machine.
    extraPrefsFirefox: { 'network.dns.forceResolve': '127.0.0.1' },
  });
  await browser.installExtension(BUILD);
  const { result: tree } = await browser.connection.send('browsingContext.getTree', { 'moz:scope': 'chrome' });

  /** Runs a function in the browser's window. It gets the extension, and then `args`. */
  async function inWindow(run, ...args) {
    const call = `(${run})(WebExtensionPolicy.getByID('${id}').extension, ...${JSON.stringify(args)})`;
    const { result } = await browser.connection.send('script.evaluate', {
      expression: `(async () => JSON.stringify([await ${call}]))()`,
      target: { context: tree.contexts[0].context },
      awaitPromise: true,
    });
    if (result.exceptionDetails) throw new Error(result.exceptionDetails.text);
    return JSON.parse(result.result.value)[0];
  }

  /** One of the extension's open pages, such as `popup`. */
  function view(name) {
    const evaluate = (run, ...args) => inWindow(evaluateInView, name, `(${run})(...${JSON.stringify(args)})`);
    return {
      evaluate,
      /** Waits until the page has some text, and gives all that it says. */
      shows: (pattern) =>
        eventually(async () => {
          const text = await evaluate(() => document.body.innerText);
          expect(text).toMatch(pattern);
          return text;
        }),
      press: (label) => eventually(() => evaluate(pressButton, label)),
    };
  }

  const closePopup = () => inWindow(() => document.getElementById('customizationui-widget-panel')?.hidePopup());

  return {
    browser,
    inWindow,
    view,
    /** Works the real toolbar button, which alone grants `activeTab`. */
    async clickToolbarButton() {
      await inWindow((extension) => gUnifiedExtensions.browserActionFor(extension.policy).triggerAction(window));
      return view('popup');
    },
    closePopup,
    async open(url) {
      const tab = await browser.newPage();
      onTestFinished(() => closePopup().then(() => tab.close()));
      await tab.goto(url);
      return tab;
    },
    /** Answers the browser's own permission prompt. */
    allow: () =>
      eventually(() =>
        inWindow(() => {
          if (PopupNotifications.panel.state !== 'open') throw new Error('There is no prompt.');
          PopupNotifications.panel.firstElementChild.button.click();
        }),
      ),
  };
}

function pressButton(label) {
  [...document.querySelectorAll('button')].find(({ innerText }) => innerText.trim().startsWith(label)).click();
}

/** The code counts as the user's input for as long as a click's handler would: until it first waits. */
function evaluateInView(extension, name, code) {
  const view = [...extension.views].findLast(({ uri }) => uri.filePath === `/${name}.html`);
  if (!view) throw new Error(`The ${name} page is not open.`);
  const { messageManager } = view.xulBrowser;
  const reply = crypto.randomUUID();
  const script = `(async () => {
    const input = content.windowUtils.setHandlingUserInput(true);
    try {
      return Cu.evalInSandbox(${JSON.stringify(code)}, Cu.Sandbox(content, { sandboxPrototype: content, wantXrays: false }));
    } finally {
      input.destruct();
    }
  })().then((value) => ({ value }), (error) => ({ error: String(error) }))
    .then((outcome) => sendAsyncMessage('${reply}', JSON.stringify(outcome)))`;
  return new Promise((resolve, reject) => {
    setTimeout(reject, 10_000, new Error(`The ${name} page did not answer.`));
    messageManager.addMessageListener(reply, ({ data }) => {
      const { value, error } = JSON.parse(data);
      return error ? reject(new Error(error)) : resolve(value);
    });
    messageManager.loadFrameScript(`data:,${encodeURIComponent(script)}`, false);
  });
}
