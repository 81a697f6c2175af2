import { z } from 'zod';

export const READER = 'On-device reader';

/** What the models vote on. Everything else comes from the reader alone. */
export const VOTED_FIELDS = ['name', 'email', 'phone', 'department', 'skills', 'work', 'education'] as const;
export type VotedField = (typeof VOTED_FIELDS)[number];

const httpUrl = z.url({ protocol: /^https?$/, error: 'must be an http or https URL' });
const key = z
  .string()
  .trim()
  .regex(/^[ -~]*$/, 'has a character that no key has')
  .default('');
/** The one other machine that plain HTTP may go to, or '' for none. The command line leaves it out, and has no such rule. */
const allowHttpTo = z.string().trim().toLowerCase().optional();
const weight = z.number().min(0);
const weights = z.partialRecord(z.enum(VOTED_FIELDS), weight).default({});

const modelSchema = z.strictObject({
  name: z.string().trim().min(1, 'must not be empty'),
  weight,
  weights,
  contextTokens: z.int().min(1024).default(8192),
  /** Tells a retrained model from the one that had its name, whose recorded replies then no longer count. */
  revision: z.string().optional(),
});

/** What the options page stores, and what the settings file holds. */
export const settingsSchema = z.strictObject({
  version: z.literal(1).default(1),
  method: z.enum(['segments', 'paper']).default('segments'),
  gateway: z
    .strictObject({
      url: z
        .string()
        .trim()
        .pipe(httpUrl.or(z.literal('')))
        .default(''),
      key,
      allowHttpTo,
      timeoutSeconds: z.int().positive().max(3600).default(180),
      // A browser opens six connections to a host over HTTP/1.1, and a seventh request would wait with its clock running.
      connections: z.int().min(1).max(256).default(6),
    })
    .prefault({}),
  models: z
    .array(modelSchema)
    .refine(
      (models) => new Set([READER, ...models.map(({ name }) => name)]).size > models.length,
      'need different names',
    )
    .prefault([
      { name: 'phi-4', weight: 3, contextTokens: 16_384 },
      { name: 'gemma-2-9b-it', weight: 2 },
      { name: 'llama-3.1-8b-instruct', weight: 1 },
    ]),
  reader: z.strictObject({ weight: weight.default(0.5), weights }).prefault({}),
  quorum: weight.default(0),
  quorums: weights,
  /** Weak models leave out more than they invent, so their vote for a value's absence can be given less weight. */
  omissions: z.partialRecord(z.enum(VOTED_FIELDS), z.number().min(0.01).max(1)).default({}),
  /** The confidence model that `mslef calibrate` fitted, and the voters that it holds for. */
  calibration: z
    .strictObject({ voters: z.number(), fields: z.partialRecord(z.enum(VOTED_FIELDS), z.number().array()) })
    .optional(),
  /** A model on the gateway that settles disputes in Gemini's place. */
  arbiterModel: z.string().trim().default(''),
  gemini: z
    .strictObject({
      key,
      model: z.string().trim().min(1, 'must not be empty').default('gemini-3.5-flash-lite'),
      url: httpUrl.default('https://generativelanguage.googleapis.com'),
      allowHttpTo,
    })
    .prefault({}),
});

export type Settings = z.infer<typeof settingsSchema>;
export type ModelSettings = Settings['models'][number];

export function weightFor(voter: Settings['reader'], field: string): number {
  return voter.weights[field as VotedField] ?? voter.weight;
}

export function arbiterOf({ arbiterModel, gemini }: Settings): { name: string; via: 'gateway' | 'gemini' } | undefined {
  if (arbiterModel) return { name: arbiterModel, via: 'gateway' };
  return gemini.key ? { name: gemini.model, via: 'gemini' } : undefined;
}

export const quorumFor = ({ quorum, quorums }: Settings, field: VotedField): number => quorums[field] ?? quorum;

/** Fills in the defaults, or throws an error that names each wrong setting. */
export function parseSettings(input: unknown): Settings {
  const { data, error } = settingsSchema.safeParse(input);
  if (data) return data;
  throw new Error(faultsOf(error, 'settings'));
}

export function faultsOf({ issues }: z.ZodError, whole = 'the file'): string {
  return issues.map(({ path, message }) => `${path.join('.') || whole}: ${message}`).join('; ');
}

export function parseSettingsFile(text: string): Settings {
  return parseSettings(JSON.parse(text));
}

/** The settings file is meant to be passed around a team, so it holds no key, and nobody's consent to plain HTTP. */
export function toSettingsFile(settings: Settings): string {
  const isPersonal = (name: string): boolean => name === 'key' || name === 'allowHttpTo';
  return `${JSON.stringify(settings, (name, value: unknown) => (isPersonal(name) ? undefined : value), 2)}\n`;
}

/** The settings that a whole result depends on. Keys, timeouts and connections only decide whether it is reached. */
export function outcomeKeyOf({ gateway, gemini, ...vote }: Settings): string {
  return JSON.stringify([gateway.url, gemini.key && gemini.model, vote]);
}
