import { browser } from 'wxt/browser';
import { arbiterOf, type Settings } from '../ensemble/settings';

const patternsFor = (urls: string[]): { origins: string[] } => ({
  origins: urls.map((url) => new URL(url)).map(({ protocol, hostname }) => `${protocol}//${hostname}/*`),
});

export const mayReach = (url: string): Promise<boolean> => browser.permissions.contains(patternsFor([url]));

/** The browser shows its prompt only if this is called straight from the user's click. */
export const askToReach = (...urls: string[]): Promise<boolean> => browser.permissions.request(patternsFor(urls));

/** The services that a vote under these settings would call. */
export function servicesOf(settings: Settings): Settings['gateway' | 'gemini'][] {
  if (!settings.gateway.url) return [];
  return arbiterOf(settings)?.via === 'gemini' ? [settings.gateway, settings.gemini] : [settings.gateway];
}

const urlsOf = (settings: Settings): string[] => servicesOf(settings).map(({ url }) => url);

export const mayReachServices = async (settings: Settings): Promise<boolean> =>
  (await Promise.all(urlsOf(settings).map(mayReach))).every(Boolean);

export const askToReachServices = async (settings: Settings): Promise<boolean> =>
  !settings.gateway.url || askToReach(...urlsOf(settings));
