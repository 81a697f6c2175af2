import { Election, type Result } from '../../core/ensemble/election';
import { withPreset } from '../../core/ensemble/presets';
import { READER, type Settings } from '../../core/ensemble/settings';
import type { Returns } from '../../core/ensemble/vote/ballot';
import type { Opened } from '../labelled/load';
import type { Exchange, Recording } from './recording';

export const PAPERS_VOTE = "The paper's vote";
export const WITHOUT_READER = 'Our vote without the reader';
export const OURS = 'Our vote';

/** One row of the tables. Each is the product's own pipeline, under other settings. */
export interface Contestant {
  name: string;
  settings: Settings;
  /** The reader still cuts the resume into segments. */
  isReaderSilent: boolean;
}

/** The same gateway with no quorum, no arbiter and no confidence model. */
export function plain(settings: Settings, models: Settings['models']): Settings {
  return {
    ...settings,
    models,
    calibration: undefined,
    quorum: 0,
    quorums: {},
    omissions: {},
    arbiterModel: '',
    gemini: { ...settings.gemini, key: '' },
  };
}

export const equals = (models: Settings['models']): Settings['models'] =>
  models.map((model) => ({ ...model, weight: 1, weights: {} }));

export function contestantsOf(settings: Settings): Contestant[] {
  const reader = { name: READER, settings: plain(settings, []), isReaderSilent: false };
  if (!settings.gateway.url) return [reader];
  const { models, method } = settings;
  const silent = (name: string, under: Settings): Contestant => ({ name, settings: under, isReaderSilent: true });
  const byWeight = models.toSorted((a, b) => b.weight - a.weight);
  const alone = models.map((model) => silent(model.name, plain(settings, equals([model]))));
  const votes = [
    silent(PAPERS_VOTE, { ...withPreset({ ...settings, models: byWeight }, 'paper'), method }),
    silent(WITHOUT_READER, { ...settings, quorum: 0, quorums: {} }),
  ];
  return [...alone, reader, ...(models.length > 1 ? votes : []), { name: OURS, settings, isReaderSilent: false }];
}

export interface Entry extends Result {
  returns: Returns;
  exchanges: Exchange[];
}

export async function enter(
  { settings, isReaderSilent }: Omit<Contestant, 'name'>,
  { document, reading }: Opened,
  recording: Recording,
): Promise<Entry> {
  const exchanges: Exchange[] = [];
  const election = new Election(document, reading, settings, {
    isReaderSilent,
    relay: recording.relay(settings.models, exchanges),
  });
  const result = await election.run().catch(async (error: unknown) => {
    await recording.finish();
    throw error;
  });
  return { ...result, returns: election.returns, exchanges };
}
