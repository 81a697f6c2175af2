import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, rename, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { pipeline } from 'node:stream/promises';
import envPaths from 'env-paths';
import { showProgress } from '../progress';
import type { ModelFile } from './catalogue';

const CACHE = join(envPaths('mslef', { suffix: '' }).cache, 'models');
const MEGABYTE = 1e6;

export interface LocalModel {
  name: string;
  path: string;
}

const pathOf = (model: ModelFile): string => ('path' in model ? model.path : join(CACHE, model.hub));
const bytesAt = async (path: string): Promise<number> => (existsSync(path) ? (await stat(path)).size : 0);

/** Gets the models that are not on this machine yet, once the user has seen how large they are. */
export async function download(models: ModelFile[], isAllowed: boolean): Promise<LocalModel[]> {
  const missing = await Promise.all(
    models
      .flatMap((model) => ('hub' in model && !existsSync(pathOf(model)) ? model : []))
      .map(async (model) => {
        const part = `${pathOf(model)}.part`;
        const size = Number((await request(model.hub, 'HEAD')).headers.get('content-length'));
        return { ...model, part, size, had: await bytesAt(part) };
      }),
  );
  if (missing.length > 0) {
    const bytes = missing.reduce((sum, { size, had }) => sum + size - had, 0);
    console.error(`${(bytes / 1e9).toFixed(1)} GB will be downloaded from Hugging Face to ${CACHE}:`);
    for (const { hub } of missing) console.error(`  ${hub}`);
    if (!isAllowed && !(await isAgreed()))
      throw new Error('Nothing was downloaded. Add --yes to download without being asked.');
  }
  for (const model of missing) {
    if (model.had === 0 || model.had !== model.size) await fetchRest(model);
    await rename(model.part, pathOf(model));
  }
  return models.map((model) => ({ name: model.name, path: pathOf(model) }));
}

async function isAgreed(): Promise<boolean> {
  if (!process.stdin.isTTY) return false;
  const terminal = createInterface(process.stdin, process.stderr);
  return /^y/i.test(await terminal.question('Go on? [y/N] ').finally(() => terminal.close()));
}

/** Goes on from where an earlier download stopped. */
async function fetchRest({
  hub,
  part,
  size,
  had,
}: {
  hub: string;
  part: string;
  size: number;
  had: number;
}): Promise<void> {
  const response = await request(hub, 'GET', { range: `bytes=${had}-` });
  const isRest = response.status === 206;
  const progress = showProgress(Math.ceil(size / MEGABYTE));
  await mkdir(dirname(part), { recursive: true });
  const file = createWriteStream(part, { flags: isRest ? 'a' : 'w' });
  const timer = setInterval(
    () => progress.reach(Math.floor(((isRest ? had : 0) + file.bytesWritten) / MEGABYTE), `MB of ${hub}`),
    500,
  );
  try {
    await pipeline(response.body ?? [], file);
  } catch (cause) {
    throw new Error(`The download of ${hub} stopped: ${(cause as Error).message}. Run the command again to go on.`, {
      cause,
    });
  } finally {
    clearInterval(timer);
    progress.stop();
  }
}

async function request(hub: string, method: string, headers: Record<string, string> = {}): Promise<Response> {
  const { HF_ENDPOINT = 'https://huggingface.co', HF_TOKEN } = process.env;
  const [owner, repository, ...file] = hub.split('/');
  const response = await fetch(`${HF_ENDPOINT}/${owner}/${repository}/resolve/main/${file.join('/')}`, {
    method,
    headers: { ...headers, 'accept-encoding': 'identity', ...(HF_TOKEN && { authorization: `Bearer ${HF_TOKEN}` }) },
  }).catch((cause: unknown) => {
    throw new Error(`${HF_ENDPOINT} could not be reached. Give a folder of GGUF files instead.`, { cause });
  });
  if (response.ok) return response;
  throw new Error(`Hugging Face answered ${response.status} for ${hub}. Check the name. A gated model needs HF_TOKEN.`);
}
