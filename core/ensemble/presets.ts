import type { ModelSettings, Settings } from './settings';

interface Preset extends Pick<Settings, 'method' | 'quorum'> {
  label: string;
  reader: number;
  /** For the first, the second and the third model. */
  models: (Pick<ModelSettings, 'weight'> & Partial<ModelSettings>)[];
}

const THREE_TWO_ONE = [{ weight: 3 }, { weight: 2 }, { weight: 1 }];

export const PRESETS = {
  standard: {
    label: 'Standard: 3:2:1, and the reader tips ties',
    method: 'segments',
    quorum: 0,
    reader: 0.5,
    models: THREE_TWO_ONE,
  },
  specialists: {
    label: 'Specialists: one model for each segment',
    method: 'segments',
    quorum: 0,
    reader: 0.5,
    models: [
      { weight: 0, weights: { education: 1 } },
      { weight: 0, weights: { name: 1, email: 1, phone: 1, department: 1 } },
      { weight: 0, weights: { skills: 1, work: 1 } },
    ],
  },
  small: { label: 'Small models: the reader leads', method: 'segments', quorum: 6, reader: 7, models: THREE_TWO_ONE },
  paper: { label: 'As published: whole resumes, 3:2:1', method: 'paper', quorum: 0, reader: 0, models: THREE_TWO_ONE },
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof PRESETS;

/** The same gateway and models under a preset's method and weights. Any model after the third gets no vote. */
export function withPreset(settings: Settings, name: PresetName): Settings {
  const { method, quorum, reader, models }: Preset = PRESETS[name];
  return {
    ...settings,
    method,
    quorum,
    quorums: {},
    omissions: {},
    reader: { weight: reader, weights: {} },
    models: settings.models.map((model, i) => ({ ...model, weight: 0, weights: {}, ...models[i] })),
  };
}
