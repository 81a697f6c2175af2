import { browser } from 'wxt/browser';

const patternsFor = (urls: string[]): { origins: string[] } => ({
  origins: urls.map((url) => new URL(url)).map(({ protocol, hostname }) => `${protocol}//${hostname}/*`),
});

export const mayReach = (url: string): Promise<boolean> => browser.permissions.contains(patternsFor([url]));

/** The browser shows its prompt only if this is called within a few seconds of a click, and Firefox only at once. */
export const askToReach = (...urls: string[]): Promise<boolean> => browser.permissions.request(patternsFor(urls));

/** How long what the user asked for waits for their answer to a permission prompt, in milliseconds. */
export const PROMPT_PATIENCE = 2 * 60_000;
