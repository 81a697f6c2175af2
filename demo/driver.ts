import { join } from 'node:path';
import { type Browser, type Extension, launch, type Page, type WebWorker } from 'puppeteer-core';
import { findBrowser, isRoot } from './find-browser';

const BUILD = join(import.meta.dirname, '../.output/chrome-mv3');

/** Names under .test are other origins on the local server, and nothing else resolves. */
export const OFFLINE = '--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';

interface Launch {
  headless?: boolean;
  args?: string[];
  /** The browser's profile, where it is to outlast the browser. */
  userDataDir?: string;
}

/** A browser with the built extension in it, worked by the clicks that a person makes. */
export class Driver {
  private constructor(
    readonly browser: Browser,
    readonly extension: Extension,
  ) {}

  static async launch({ headless = true, args = [], userDataDir }: Launch = {}): Promise<Driver> {
    const browser = await launch({
      executablePath: await findBrowser(),
      headless,
      userDataDir,
      pipe: true,
      enableExtensions: true,
      defaultViewport: null,
      // Chromium refuses to start its sandbox as root.
      args: ['--window-size=1200,900', ...args, ...(isRoot ? ['--no-sandbox'] : [])],
    });
    const extension = await browser.installExtension(BUILD);
    // The options page opens on a first install, which shows that the worker is ready.
    const welcome = await browser.waitForTarget(
      (each) => each.type() === 'page' && each.url().endsWith('/options.html'),
    );
    await (await welcome.asPage()).close();
    return new Driver(browser, extension);
  }

  async open(url: string): Promise<Page> {
    const page = await this.browser.newPage();
    await page.goto(url);
    return page;
  }

  /** Puts the button on the toolbar. One that is not there first slides out of the puzzle piece, for a quarter of a second. */
  async pin(): Promise<void> {
    const manager = await this.open('chrome://extensions');
    const change = JSON.stringify({ extensionId: this.extension.id, pinnedToToolbar: true });
    await manager.evaluate(`chrome.developerPrivate.updateExtensionConfiguration(${change})`);
    await manager.close();
  }

  async worker(): Promise<WebWorker> {
    const target = await this.browser.waitForTarget((each) => each.type() === 'service_worker');
    return (await target.worker())!;
  }

  /** Stops the worker, as the browser does when it has been idle. */
  async stopWorker(): Promise<void> {
    await (await this.worker()).close();
  }

  /** Clicks the real toolbar button, which alone grants `activeTab`, and returns the popup. */
  async clickToolbarButton(page: Page): Promise<Page> {
    await page.bringToFront();
    return this.popupAfter(() => page.triggerExtensionAction(this.extension));
  }

  async popupAfter(open: () => Promise<unknown>): Promise<Page> {
    const seen = new Set(this.browser.targets());
    await open();
    const target = await this.browser.waitForTarget(
      (each) => each.type() === 'page' && each.url().endsWith('/popup.html') && !seen.has(each),
    );
    return target.asPage();
  }
}

/** Waits until the popup has nothing more to wait for. */
export async function settled(popup: Page, timeout = 30_000): Promise<Page> {
  await popup.waitForSelector('main[aria-busy=false]', { timeout });
  return popup;
}

export function textOf(page: Page, selector = 'body'): Promise<string> {
  return page.$eval(selector, (element) => (element as HTMLElement).innerText);
}

/** Presses Fill, and returns what the popup then says. */
export async function pressFill(popup: Page): Promise<string> {
  await popup.locator('button::-p-text(Fill)').click();
  await popup.waitForSelector('[role=status]:not(:empty)');
  return textOf(popup, '[role=status]');
}

export async function closePopup(popup: Page): Promise<void> {
  // The page is gone before it can answer.
  await popup.evaluate(() => window.close()).catch(() => {});
}

/** What the page's form would submit. */
export function formData(page: Page): Promise<Record<string, FormDataEntryValue>> {
  return page.$eval('form', (form) => Object.fromEntries(new FormData(form)));
}
