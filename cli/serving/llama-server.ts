import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { mkdtemp, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { z } from 'zod';
import type { LocalModel } from './download';

const HOST = '127.0.0.1';
export const CONTEXT_TOKENS = 8192;
/** A resume's replies are written side by side, which costs little more than writing one. */
const SLOTS = 6;
const LOG_CHARACTERS = 2000;

const listSchema = z.object({
  data: z.object({ id: z.string(), status: z.object({ value: z.string(), failed: z.boolean().optional() }) }).array(),
});

export interface Server {
  url: string;
  /** Fails, with the end of the server's log, if it ends before `stop`. */
  ended: Promise<void>;
  stop: () => void;
}

function presetOf(models: LocalModel[]): string {
  const shared = {
    'ctx-size': 2 * CONTEXT_TOKENS,
    parallel: SLOTS,
    'kv-unified': true,
    // Threads that wait for a core slow every model down many times over.
    threads: Math.max(1, Math.floor(availableParallelism() / models.length)),
    // Otherwise gigabytes of past resumes stay in memory.
    'cache-ram': 0,
    'load-on-startup': true,
  };
  const section = (name: string, values: object): string =>
    `[${name}]\n${Object.entries(values)
      .map(([key, value]) => `${key} = ${value}\n`)
      .join('')}`;
  return models.map(({ name, path }) => section(name, { model: path, ...shared })).join('\n');
}

/** Starts `llama-server` with the models behind one URL, and returns once each of them is loaded. */
export async function startLlamaServer(models: LocalModel[], wantedPort: number): Promise<Server> {
  const port = await freePort(wantedPort);
  const url = `http://${HOST}:${port}/v1`;
  const folder = await mkdtemp(join(tmpdir(), 'mslef-'));
  const preset = join(folder, 'models.ini');
  await writeFile(preset, presetOf(models));
  // Any web page can reach this port, and /slots would show it what the models are working on.
  const flags = ['--host', HOST, '--port', String(port), '--models-max', '0', '--no-slots', '--no-webui'];
  const child = spawn('llama-server', ['--models-preset', preset, ...flags], { stdio: ['ignore', 'pipe', 'pipe'] });
  let log = '';
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (chunk) => (log = (log + chunk).slice(-LOG_CHARACTERS)));
  const failure = (what: string): Error => new Error(`${what} The end of its log:\n${log}`);
  const stop = (): void => void child.kill();
  const ended = once(child, 'close').then(() => {
    rmSync(folder, { recursive: true });
    if (!child.killed) throw failure('llama-server stopped.');
  });

  const isLoaded = async (): Promise<boolean> => {
    const response = await fetch(`${url}/models`).catch(() => undefined);
    const { data } = response?.ok ? listSchema.parse(await response.json()) : { data: [] };
    const statuses = models.map(({ name }) => ({ name, ...data.find(({ id }) => id === name)?.status }));
    const broken = statuses.find(({ failed }) => failed);
    if (broken) throw failure(`llama-server could not load ${broken.name}.`);
    return statuses.every(({ value }) => value === 'loaded');
  };
  try {
    while (!(await isLoaded())) await Promise.race([setTimeout(100), ended]);
  } catch (error) {
    stop();
    throw error;
  }
  return { url, ended, stop };
}

/** The port itself, or any for 0. Another server on it would answer in this one's place. */
async function freePort(port: number): Promise<number> {
  const probe = createServer().listen(port, HOST);
  await once(probe, 'listening').catch((cause: Error) => {
    throw new Error(`Port ${port} cannot be used (${cause.message}). Choose another with --port.`, { cause });
  });
  const address = probe.address() as { port: number };
  await once(probe.close(), 'close');
  return address.port;
}
