import { browser } from 'wxt/browser';
import type { TabView } from './messages';
import { openTab } from './tabs';

/** After this, the popup that it was for is not coming, and the page may have changed. */
const LIFETIME = 5000;

let begun: Promise<{ at: number; tabId: number; view: Promise<TabView> } | undefined> | undefined;

/** The request for the popup's page is the first sign of a click, well before the popup's script can ask. */
export function listenForPopup(): void {
  browser.webRequest.onBeforeRequest.addListener(
    ({ tabId }) => {
      // Only the real popup is in no tab. A web page that asks for its address must start nothing.
      if (tabId === browser.tabs.TAB_ID_NONE) begun = begin();
      return undefined;
    },
    { urls: [browser.runtime.getURL('/popup.html')], types: ['main_frame'] },
  );
}

async function begin(): NonNullable<typeof begun> {
  const [tab] = await browser.tabs.query({ active: true, lastFocusedWindow: true });
  if (tab?.id === undefined) return undefined;
  const view = openTab(tab.id);
  // The popup reports a failure, if it comes.
  view.catch(() => {});
  return { at: Date.now(), tabId: tab.id, view };
}

/** Takes over what was begun for this tab, once, or else begins it. */
export async function viewFor(tabId: number, chosen?: string): Promise<TabView> {
  const taken = begun;
  begun = undefined;
  const early = await taken;
  return early?.tabId === tabId && !chosen && Date.now() - early.at < LIFETIME ? early.view : openTab(tabId, chosen);
}
