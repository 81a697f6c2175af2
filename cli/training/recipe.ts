import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { parse } from 'yaml';
import { z } from 'zod';
import { faultsOf } from '../../core/ensemble/settings';
import { RECIPES } from './recipe-names';

const recipeSchema = z.looseObject({ model_name_or_path: z.string() });
export type Recipe = z.infer<typeof recipeSchema>;

const { resolve } = createRequire(import.meta.url);

/** The trainer's configuration: what all recipes share, then one of them or a file, then each `key=value`. */
export async function loadRecipe(name: string, changes: string[]): Promise<Recipe> {
  const isShipped = RECIPES.includes(name);
  if (!isShipped && !/\.ya?ml$/i.test(name))
    throw new Error(`The recipe must be a YAML file, or one of ${RECIPES.join(', ')}.`);
  const files = [resolve('#recipes/common.yaml'), isShipped ? resolve(`#recipes/${name}.yaml`) : name];
  const layers: unknown[] = await Promise.all(files.map(async (file) => parse(await readFile(file, 'utf8'))));
  const { data, error } = recipeSchema.safeParse(
    Object.assign({}, ...layers, Object.fromEntries(changes.map(changeOf))),
  );
  if (error) throw new Error(`${name}: ${faultsOf(error)}`);
  return data;
}

function changeOf(change: string): [string, unknown] {
  const [, key, value] = /^(\w+)=(.+)$/.exec(change) ?? [];
  if (!key || !value) throw new Error(`--set takes key=value, not "${change}".`);
  return [key, parse(value)];
}
