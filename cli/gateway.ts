import { statSync } from 'node:fs';
import { withPreset } from '../core/ensemble/presets';
import { parseSettings, type Settings, toSettingsFile } from '../core/ensemble/settings';
import { writeWhole } from './files';
import { requirePrograms } from './programs';
import { modelsNamed } from './serving/catalogue';
import { download, type LocalModel } from './serving/download';
import { CONTEXT_TOKENS, startLlamaServer } from './serving/llama-server';

/** About five billion parameters in four bits. */
const LARGEST_SMALL_MODEL_BYTES = 3e9;
/** A machine without a GPU can take minutes over a long resume. */
const PATIENCE_SECONDS = 900;

export async function gateway(
  choices: string[],
  options: { port: number; out?: string; yes?: boolean },
): Promise<void> {
  const named = await modelsNamed(choices.length > 0 ? choices : ['paper']);
  await requirePrograms('llama-server');
  const models = await download(named, options.yes ?? false);
  const server = await startLlamaServer(models, options.port);
  process.once('exit', server.stop);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, server.stop);

  const file = toSettingsFile(settingsFor(server.url, models));
  if (options.out) writeWhole(options.out, file);
  else process.stdout.write(file);
  console.error(`Serving ${models.map(({ name }) => name).join(', ')} at ${server.url}. Ctrl-C stops it.`);
  console.error(`Import ${options.out ?? 'these settings'} on the extension's options page.`);
  await server.ended;
}

/** Small models would outvote the reader with worse answers, so it leads them until they are calibrated. */
function settingsFor(url: string, models: LocalModel[]): Settings {
  const settings = parseSettings({
    gateway: { url, timeoutSeconds: PATIENCE_SECONDS },
    models: models.map(({ name, path }) => ({
      name,
      weight: 1,
      contextTokens: CONTEXT_TOKENS,
      revision: statSync(path).mtime.toISOString(),
    })),
  });
  const isSmall = models.every(({ path }) => statSync(path).size < LARGEST_SMALL_MODEL_BYTES);
  return withPreset(settings, isSmall ? 'small' : 'standard');
}
