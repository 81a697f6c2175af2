import { execFileSync, spawn } from 'node:child_process';
import { createWriteStream, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout } from 'node:timers/promises';
import which from 'which';
import { startLlamaServer } from '@/cli/serving/llama-server';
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
const ggufOf = (model: string): string => join(CACHE, `${model}.gguf`);

/** Serves the models as `mslef gateway` does. The first run downloads and converts them. */
export async function serveStockModels() {
  mkdirSync(CACHE, { recursive: true });
  for (const model of MODELS.filter((name) => !existsSync(ggufOf(name)))) await convert(model, await download(model));
  if (!which.sync('llama-server', { nothrow: true }))
    process.env.PATH += delimiter + dirname(program('llama-server', 'llama.cpp=9222=cpu*'));
  return startLlamaServer(
    MODELS.map((name) => ({ name, path: ggufOf(name) })),
    0,
  );
}

async function download(model: string): Promise<string> {
  const folder = join(CACHE, model);
  console.log(`Downloading HuggingFaceTB/${model} to ${folder}`);
  mkdirSync(folder, { recursive: true });
  for (const file of FILES) {
    const response = await fetch(`https://huggingface.co/HuggingFaceTB/${model}/resolve/main/${file}`);
    if (!response.ok || !response.body)
      throw new Error(`Hugging Face answered ${response.status} for ${model}/${file}.`);
    await pipeline(response.body, createWriteStream(join(folder, file)));
  }
  return folder;
}

/** Ollama does the conversion to GGUF, because conda-forge's llama.cpp has no converter. */
async function convert(model: string, folder: string): Promise<void> {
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
    renameSync(/^FROM (.+)$/m.exec(modelfile)?.[1] ?? '', ggufOf(model));
  } finally {
    server.kill();
  }
  rmSync(folder, { recursive: true });
}

/** A program from conda-forge, installed on first use. */
function program(name: string, specification: string): string {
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

async function freeAddress(): Promise<URL> {
  const { url, close } = await serve(() => {});
  close();
  return new URL(url);
}

async function until(isReady: () => Promise<boolean>): Promise<void> {
  for (let tries = 0; !(await isReady().catch(() => false)); tries++) {
    if (tries === 500) throw new Error('Ollama did not start.');
    await setTimeout(250);
  }
}
