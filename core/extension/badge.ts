import { browser } from 'wxt/browser';

const COLOUR = '#5156dc';
const texts = new Map<string, string>();

/** Shows how far a piece of work has come, or ends it if there is no text. The toolbar has room for the newest alone. */
export function showBadge(work: string, text?: string): void {
  if (text) texts.set(work, text);
  else texts.delete(work);
  void browser.action.setBadgeText({ text: [...texts.values()].at(-1) ?? '' });
}

/** The badge outlasts a worker that the browser stops, and its work does not. */
export function resetBadge(): void {
  texts.clear();
  void browser.action.setBadgeBackgroundColor({ color: COLOUR });
  void browser.action.setBadgeText({ text: '' });
}
