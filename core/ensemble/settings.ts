import { z } from 'zod';

export const READER = 'On-device reader';

const httpUrl = z.url({ protocol: /^https?$/, error: 'must be an http or https URL' });
const key = z
  .string()
  .trim()
  .regex(/^[ -~]*$/, 'has a character that no key has')
  .default('');
const weight = z.number().min(0);

const modelSchema = z.strictObject({ name: z.string().trim().min(1, 'must not be empty'), weight });

/** What the options page stores, and what the settings file holds. */
export const settingsSchema = z.strictObject({
  version: z.literal(1).default(1),
  gateway: z
    .strictObject({
      url: z
        .string()
        .trim()
        .pipe(httpUrl.or(z.literal('')))
        .default(''),
      key,
      timeoutSeconds: z.int().positive().max(3600).default(180),
    })
    .prefault({}),
  models: z
    .array(modelSchema)
    .refine(
      (models) => new Set([READER, ...models.map(({ name }) => name)]).size > models.length,
      'need different names',
    )
    .default([
      { name: 'phi-4', weight: 3 },
      { name: 'gemma-2-9b-it', weight: 2 },
      { name: 'llama-3.1-8b-instruct', weight: 1 },
    ]),
  reader: z.strictObject({ weight: weight.default(0.5) }).prefault({}),
  gemini: z
    .strictObject({
      key,
      model: z.string().trim().min(1, 'must not be empty').default('gemini-3.5-flash-lite'),
      url: httpUrl.default('https://generativelanguage.googleapis.com'),
    })
    .prefault({}),
});

export type Settings = z.infer<typeof settingsSchema>;

/** Fills in the defaults, or throws an error that names each wrong setting. */
export function parseSettings(input: unknown): Settings {
  const { data, error } = settingsSchema.safeParse(input);
  if (data) return data;
  throw new Error(error.issues.map(({ path, message }) => `${path.join('.') || 'settings'}: ${message}`).join('; '));
}

export function parseSettingsFile(text: string): Settings {
  return parseSettings(JSON.parse(text));
}

/** The settings file is meant to be passed around a team, so it holds no key. */
export function toSettingsFile(settings: Settings): string {
  return `${JSON.stringify(settings, (name, value: unknown) => (name === 'key' ? undefined : value), 2)}\n`;
}
