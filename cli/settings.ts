import { readFile } from 'node:fs/promises';
import { parseSettings, parseSettingsFile, type Settings } from '../core/ensemble/settings';

/** Keys come from the environment, since the settings file holds none and arguments are visible to other users. */
export async function loadSettings(options: { config?: string; gateway?: string }): Promise<Settings> {
  const { gateway, gemini, ...rest } = options.config ? await readSettingsFile(options.config) : parseSettings({});
  return parseSettings({
    ...rest,
    gateway: { ...gateway, url: options.gateway ?? gateway.url, key: process.env.MSLEF_GATEWAY_KEY ?? gateway.key },
    gemini: { ...gemini, key: process.env.MSLEF_GEMINI_KEY ?? gemini.key },
  });
}

async function readSettingsFile(path: string): Promise<Settings> {
  try {
    return parseSettingsFile(new TextDecoder().decode(await readFile(path)));
  } catch (cause) {
    throw new Error(`${path}: ${(cause as Error).message}`, { cause });
  }
}
