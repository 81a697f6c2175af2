import { statSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';

/** A GGUF file, on this machine or on Hugging Face as `OWNER/REPO/FILE`. */
export type ModelFile = { name: string } & ({ path: string } | { hub: string });

const quantised = (name: string, repository: string): ModelFile => ({
  name,
  hub: `bartowski/${repository}-GGUF/${repository}-Q4_K_M.gguf`,
});

/** Each from the heaviest vote down. */
const SETS: Record<string, ModelFile[]> = {
  paper: [
    quantised('phi-4', 'phi-4'),
    quantised('gemma-2-9b-it', 'gemma-2-9b-it'),
    quantised('llama-3.1-8b-instruct', 'Meta-Llama-3.1-8B-Instruct'),
  ],
  small: [
    quantised('phi-4-mini-instruct', 'microsoft_Phi-4-mini-instruct'),
    quantised('gemma-2-2b-it', 'gemma-2-2b-it'),
    quantised('llama-3.2-3b-instruct', 'Llama-3.2-3B-Instruct'),
  ],
};

const GGUF = /\.gguf$/i;
/** The name stands in a section heading of llama-server's preset file. */
const nameOf = (file: string): string =>
  basename(file)
    .replace(GGUF, '')
    .replace(/[^\w.-]+/g, '-');

/** The models that the command's arguments name. */
export async function modelsNamed(choices: string[]): Promise<ModelFile[]> {
  const models = (await Promise.all(choices.map(modelsOf))).flat();
  const twin = models.find(({ name }, i) => models.findIndex((other) => other.name === name) < i);
  if (twin) throw new Error(`Two models are both named ${twin.name}. Rename one of the files.`);
  return models;
}

async function modelsOf(choice: string): Promise<ModelFile[]> {
  const entry = await stat(choice).catch(() => undefined);
  if (!entry) {
    if (Object.hasOwn(SETS, choice)) return SETS[choice]!;
    if (/^\w[\w.-]*(?:\/\w[\w.-]*){2,}\.gguf$/.test(choice)) return [{ name: nameOf(choice), hub: choice }];
    throw new Error(
      `${choice} is not a file, a folder, OWNER/REPO/FILE.gguf, or one of ${Object.keys(SETS).join(' and ')}.`,
    );
  }
  const files = entry.isDirectory() ? (await readdir(choice)).toSorted().map((file) => join(choice, file)) : [choice];
  const models = files.filter((file) => GGUF.test(file)).map((file) => ({ name: nameOf(file), path: resolve(file) }));
  if (models.length === 0) throw new Error(`${choice} holds no GGUF file. mslef finetune --llama-cpp writes one.`);
  // The largest gets the heaviest vote.
  return models.toSorted((a, b) => statSync(b.path).size - statSync(a.path).size);
}
