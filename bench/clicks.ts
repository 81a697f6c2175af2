import { setTimeout } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import type { Driver } from '../demo/driver';
import { settled } from './unbundled';

/** A person looks at a page before they click, so its own loading is over. */
const PAUSE = 1000;

/** Runs in the popup. The name is painted in the same frame as the fields. */
function paintedAt(): Promise<number> {
  return new Promise((done) =>
    new PerformanceObserver((list) => done(performance.timeOrigin + (list.getEntries()[0]?.startTime ?? NaN))).observe({
      type: 'element',
      buffered: true,
    }),
  );
}

/** From the click on the toolbar button to the first paint of the fields. There is no time if the popup shows none. */
export async function timeClick(driver: Driver, tab: Page): Promise<{ popup: Page; time?: number }> {
  await setTimeout(PAUSE);
  const clickedAt = Date.now();
  // Attaching to the popup would slow it, so that waits until the fields are there.
  const click = (): Promise<void> => tab.triggerExtensionAction(driver.extension).then(() => setTimeout(PAUSE));
  const popup = await settled(await driver.popupAfter(click));
  if (!(await popup.$('.value'))) return { popup };
  return { popup, time: Math.round((await popup.evaluate(paintedAt)) - clickedAt) };
}

/** From the click on Fill to its report. */
export function timeFill(popup: Page): Promise<number> {
  return popup.$eval('footer button', (button) => {
    const start = performance.now();
    button.click();
    return new Promise<number>((done) => {
      const check = (): unknown =>
        document.querySelector('footer [role=status]')?.textContent?.startsWith('Filled') &&
        done(performance.now() - start);
      new MutationObserver(check).observe(document.body, { subtree: true, childList: true, characterData: true });
    });
  });
}
