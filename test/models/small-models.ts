import { execFileSync, spawn } from 'node:child_process';
import { createWriteStream, existsSync, mkdirSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { vi } from 'vitest';
import { serve } from '@/demo/server';

/** From the strongest down, to take the weights 3, 2 and 1. */
export const MODELS = ['SmolLM2-1.7B-Instruct', 'SmolLM2-360M-Instruct', 'SmolLM2-135M-Instruct'];

const CACHE = resolve('.cache/models');
const FILES = [
  'config.json',
  'generation_config.json',
  'model.safetensors',
  'tokenizer.json',
  'tokenizer_config.json',
  'special_tokens_map.json',
];
const ggufOf = (model) => join(CACHE, `${model}.gguf`);

/** Starts `llama-server` with the three models behind one URL. The first run downloads and converts them. */
export async function startLlamaServer() {
  mkdirSync(CACHE, { recursive: true });
  for (const model of MODELS.filter((name) => !existsSync(ggufOf(name)))) await convert(model, await download(model));

  // One slot and one thread each: threads that wait for a core slow every model down many times over.
  const preset = join(CACHE, 'models.ini');
  writeFileSync(
    preset,
    MODELS.map(
      (model) =>
        `[${model}]\nmodel = ${ggufOf(model)}\nctx-size = 8192\nparallel = 1\nthreads = 1\nload-on-startup = true\n`,
    ).join('\n'),
  );
  const url = await freeAddress();
  const log = openSync(join(CACHE, 'llama-server.log'), 'w');
  const server = spawn(
    program('llama-server', 'llama.cpp=9222=cpu*'),
    ['--models-preset', preset, '--port', url.port],
    {
      stdio: ['ignore', log, log],
      env: { ...process.env, OMP_NUM_THREADS: '1' },
    },
  );
  await until(async () => {
    const { data } = await (await fetch(new URL('/v1/models', url))).json();
    return data.filter(({ status }) => status.value === 'loaded').length === MODELS.length;
  });
  return { url: `${url}v1`, stop: () => server.kill() };
}

async function download(model) {
  const folder = join(CACHE, model);
  console.log(`Downloading HuggingFaceTB/${model} to ${folder}`);
  mkdirSync(folder, { recursive: true });
  for (const file of FILES) {
    const response = await fetch(`https://huggingface.co/HuggingFaceTB/${model}/resolve/main/${file}`);
    if (!response.ok) throw new Error(`Hugging Face answered ${response.status} for ${model}/${file}.`);
    await pipeline(response.body, createWriteStream(join(folder, file)));
  }
  return folder;
}

/** Ollama does the conversion to GGUF, because conda-forge's llama.cpp has no converter. */
async function convert(model, folder) {
  const ollama = program('ollama', 'ollama=0.24.0=cpu*');
  const url = await freeAddress();
  const env = { ...process.env, OLLAMA_HOST: url.host, OLLAMA_MODELS: join(folder, 'store'), OLLAMA_NO_CLOUD: '1' };
  const server = spawn(ollama, ['serve'], { env, stdio: 'ignore' });
  try {
    await until(async () => (await fetch(url)).ok);
    writeFileSync(join(folder, 'Modelfile'), 'FROM .\n');
    execFileSync(ollama, ['create', 'model', '--quantize', 'q8_0'], {
      env,
      cwd: folder,
      stdio: 'pipe',
      maxBuffer: Infinity,
    });
    const modelfile = execFileSync(ollama, ['show', '--modelfile', 'model'], { env, encoding: 'utf8' });
    renameSync(/^FROM (.+)$/m.exec(modelfile)[1], ggufOf(model));
  } finally {
    server.kill();
  }
  rmSync(folder, { recursive: true });
}

/** A program from conda-forge, installed on first use. */
function program(name, specification) {
  const prefix = resolve('.cache/conda', name);
  const path = join(prefix, 'bin', name);
  if (existsSync(path)) return path;
  console.log(`Installing ${specification} from conda-forge with micromamba`);
  execFileSync('micromamba', [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    prefix,
    '--channel',
    'conda-forge',
    specification,
  ]);
  return path;
}

async function freeAddress() {
  const { url, close } = await serve(() => {});
  close();
  return new URL(url);
}

const until = (isReady) => vi.waitUntil(() => isReady().catch(() => false), { timeout: 120_000, interval: 250 });
