import { arbiterOf, type Settings } from '../ensemble/settings';
import { askToReach, mayReach } from './hosts';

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
