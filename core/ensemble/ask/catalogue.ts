import { z } from 'zod';
import { type ModelSettings, type Settings, settingsSchema } from '../settings';
import { askForModels } from './gateway';

export interface ListedModel {
  name: string;
  contextTokens?: number;
  /** The model that this one is an adapter of. */
  base?: string;
}

/** A length that the settings would refuse counts as none. */
const length = settingsSchema.shape.models.unwrap().element.shape.contextTokens.unwrap().optional().catch(undefined);

const entry = z.object({
  id: z.string(),
  parent: z.string().optional().catch(undefined),
  // vLLM and SGLang.
  max_model_len: length,
  // llama.cpp, once the model is loaded.
  meta: z.object({ n_ctx: length }).optional().catch(undefined),
});

export async function listModels(gateway: Settings['gateway'], signal: AbortSignal): Promise<ListedModel[]> {
  const entries = await askForModels(gateway, entry, signal);
  const lengths = new Map(entries.map(({ id, max_model_len, meta }) => [id, max_model_len ?? meta?.n_ctx]));
  return entries.map(({ id, parent }) => ({
    name: id,
    contextTokens: lengths.get(id) ?? lengths.get(parent ?? id),
    base: parent,
  }));
}

const CANNOT_CHAT = /embed|rerank|whisper|\btts\b/i;

const wordsOf = (name: string): string[] => name.toLowerCase().match(/[a-z]+|[\d.]+/g) ?? [];

/** In millions of parameters, from a name such as `qwen2.5:7b` or `SmolLM2-360M`. */
function sizeOf({ name, base = '' }: ListedModel): number {
  const [, count = 0, unit] = /(\d+(?:\.\d+)?)([bm])(?![a-z])/.exec(`${name} ${base}`.toLowerCase()) ?? [];
  return Number(count) * (unit === 'b' ? 1000 : 1);
}

/** 0 unless the listed model is of the family that `wanted` starts with. A tuned adapter beats its base. */
function likeness(wanted: string, { name, base = '' }: ListedModel): number {
  const [words, listed] = [wordsOf(wanted.replace(/.*\//, '')), wordsOf(`${name} ${base}`)];
  if (!listed.includes(words[0] ?? '')) return 0;
  return words.filter((word) => listed.includes(word)).length + (base ? words.length : 0);
}

/**
 * For each of the settings' models, the listed one to take its place and its weight: the one of its name, else one of
 * its family, else the largest that is left. Where none is left, there is none.
 */
export function suggestModels(models: ModelSettings[], listed: ListedModel[]): (ListedModel | undefined)[] {
  const chosen = models.map(({ name }) => listed.find((each) => each.name === name));
  // An adapter and its base would make the same mistakes.
  const isFree = (model: ListedModel): boolean =>
    !CANNOT_CHAT.test(model.name) &&
    !chosen.some((each) => each && (each === model || each.base === model.name || each.name === model.base));
  const best = (score: (model: ListedModel) => number): ListedModel | undefined =>
    listed.filter((model) => isFree(model) && score(model) > 0).toSorted((a, b) => score(b) - score(a))[0];

  for (const [i, { name }] of models.entries()) chosen[i] ??= best((model) => likeness(name, model));
  const heaviestFirst = [...models.entries()].toSorted(([, a], [, b]) => b.weight - a.weight);
  for (const [i] of heaviestFirst) chosen[i] ??= best((model) => sizeOf(model) + (model.base ? 2 : 1));
  return chosen;
}
