import { existsSync } from 'node:fs';
import { mkdtemp, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { readJson } from '../files';
import { requirePrograms, run } from '../programs';

const CONVERTERS = { base: 'convert_hf_to_gguf.py', adapter: 'convert_lora_to_gguf.py' };

/** Fails now for what would fail only after hours of training. */
export async function requireConverters(llamaCpp: string): Promise<void> {
  await requirePrograms('python', 'hf', 'llama-export-lora', 'llama-quantize');
  if (!Object.values(CONVERTERS).every((name) => existsSync(join(llamaCpp, name))))
    throw new Error(`${llamaCpp} has no ${CONVERTERS.adapter}. Give --llama-cpp a checkout of llama.cpp.`);
}

interface Conversion {
  llamaCpp: string;
  adapter: string;
  quantize: string;
  out: string;
}

/**
 * Merges an adapter into its base, as one file that llama.cpp and Ollama load. These are llama.cpp's own converters,
 * because Ollama's silently spoils the attention weights of an adapter.
 */
export async function toGguf({ llamaCpp, adapter, quantize, out }: Conversion): Promise<void> {
  const { base_model_name_or_path: base } = await readJson(
    join(adapter, 'adapter_config.json'),
    z.object({ base_model_name_or_path: z.string() }),
  );
  const folder = existsSync(base) ? base : await download(base);
  const work = await mkdtemp(`${out}.`);
  const at = (name: string): string => join(work, name);
  try {
    await run('python', [join(llamaCpp, CONVERTERS.base), folder, '--outtype', 'f16', '--outfile', at('base')]);
    await run('python', [join(llamaCpp, CONVERTERS.adapter), adapter, '--base', folder, '--outfile', at('lora')]);
    await run('llama-export-lora', ['--model', at('base'), '--lora', at('lora'), '--output', at('merged')]);
    await run('llama-quantize', [at('merged'), at('quantised'), quantize]);
    await rename(at('quantised'), out);
  } finally {
    await rm(work, { recursive: true });
  }
}

/** The trainer has filled the cache, so this only finds the folder. */
function download(name: string): Promise<string> {
  const files = ['config.json', 'generation_config.json', 'tokenizer*', '*.jinja', 'model*.safetensors*'];
  return run('hf', ['download', name, '--quiet', ...files.flatMap((file) => ['--include', file])], { capture: true });
}
