import { parseSettings, type Settings, settingsSchema } from '../core/ensemble/settings';
import { readJson } from './files';

/** Keys come from the environment, since the settings file holds none and arguments are visible to other users. */
export async function loadSettings(options: { config?: string; gateway?: string }): Promise<Settings> {
  const { gateway, gemini, ...rest } = options.config
    ? await readJson(options.config, settingsSchema)
    : parseSettings({});
  return parseSettings({
    ...rest,
    gateway: { ...gateway, url: options.gateway ?? gateway.url, key: process.env.MSLEF_GATEWAY_KEY ?? gateway.key },
    gemini: { ...gemini, key: process.env.MSLEF_GEMINI_KEY ?? gemini.key },
  });
}
