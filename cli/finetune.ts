import { existsSync, statSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join, parse, resolve } from 'node:path';
import { stringify } from 'yaml';
import { writeWhole } from './files';
import { requirePrograms, run } from './programs';
import { requireConverters, toGguf } from './training/gguf';
import { loadRecipe } from './training/recipe';

interface Options {
  recipe: string;
  out: string;
  name?: string;
  set: string[];
  gpus?: number;
  llamaCpp?: string;
  quantize: string;
  train: boolean;
}

/** Leaves the adapter in `OUT/NAME` for vLLM, and with llama.cpp at hand the merged model in `OUT/NAME.gguf`. */
export async function finetune(dataset: string, options: Options): Promise<void> {
  const { llamaCpp, quantize } = options;
  const adapter = resolve(options.out, options.name ?? parse(options.recipe).base.replace(/\.ya?ml$/i, ''));
  const examples = resolve(dataset, 'examples');
  const recipe = await loadRecipe(options.recipe, options.set);
  if (!existsSync(join(examples, 'train.jsonl')))
    throw new Error(`${dataset} has no examples/train.jsonl. Make it with mslef dataset.`);
  if (recipe.eval_strategy !== 'no' && statSync(join(examples, 'validation.jsonl')).size === 0)
    throw new Error(`${dataset} has no validation examples. Add resumes, or --set eval_strategy=no.`);
  if (llamaCpp) await requireConverters(llamaCpp);

  if (options.train) {
    await requirePrograms('trl');
    if (existsSync(join(adapter, 'adapter_config.json')))
      throw new Error(`${adapter} holds a trained adapter. Choose another --name, or convert it with --no-train.`);
    const config = join(adapter, 'sft.yaml');
    await mkdir(adapter, { recursive: true });
    // Python reads YAML 1.1, where a bare `no` is false.
    const whole = { ...recipe, dataset_name: examples, output_dir: adapter, nproc_per_node: options.gpus };
    writeWhole(config, stringify(whole, { version: '1.1' }));
    await run('trl', ['sft', '--config', config]);
  }
  if (!llamaCpp) return console.log(`The adapter is in ${adapter}. For mslef gateway, add --no-train --llama-cpp DIR.`);
  await toGguf({ llamaCpp, adapter, quantize, out: `${adapter}.gguf` });
  console.log(`The adapter is in ${adapter}. Serve the model with: mslef gateway ${options.out}`);
}
