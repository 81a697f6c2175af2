import { browser } from 'wxt/browser';
import { parseSettings, type Settings } from '../ensemble/settings';

export async function loadSettings(): Promise<Settings> {
  const { settings } = await browser.storage.local.get('settings');
  return parseSettings(settings ?? {});
}

/** Local storage, because synced storage would carry the keys to the browser vendor's servers. */
export async function saveSettings(settings: Settings): Promise<void> {
  await browser.storage.local.set({ settings });
}

/** Local storage is open to content scripts unless it is told otherwise. */
export async function hideSettingsFromPages(): Promise<void> {
  await browser.storage.local.setAccessLevel({ accessLevel: 'TRUSTED_CONTEXTS' });
}
