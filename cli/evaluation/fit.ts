import { signalsOf, votersOf } from '../../core/ensemble/calibration';
import { type Settings, VOTED_FIELDS, type VotedField, weightFor } from '../../core/ensemble/settings';
import { NO_CLAIMS, type Returns } from '../../core/ensemble/vote/ballot';
import { tally } from '../../core/ensemble/vote/tally';
import { labelsOf } from '../labelled/gold';
import type { Labelled } from '../labelled/load';
import { fitLogistic } from '../training/logistic-regression';
import { compare, type Outcome } from './compare';
import { errorsIn, sum } from './metrics';

/** A labelled resume with every model's replies. */
export interface Case extends Labelled {
  returns: Returns;
}

const OMISSIONS = [1, 0.6, 0.3, 0.1];
const MODEL_WEIGHTS = [1, 2, 3, 5];
/** How many samples a field needs before it leaves the confidence model of all fields together. */
const PULL = 3;

function recount(cases: Case[], settings: Settings, hasReader: boolean): Outcome[] {
  return cases.flatMap(({ returns, reading, document, gold }) => {
    const models = returns.models.map(({ requests }, i) => ({ model: settings.models[i]!, requests }));
    const reader = hasReader ? reading.resume : NO_CLAIMS;
    return compare(
      labelsOf(gold),
      tally({ settings, reader, models }, document, () => undefined),
    );
  });
}

type ByField = Record<VotedField, number>;

const byField = (figure: (field: VotedField) => number): ByField =>
  Object.fromEntries(VOTED_FIELDS.map((field) => [field, figure(field)])) as ByField;

/** One resume can save many errors by luck, so this is a one-sided paired test at 5%. */
const savesOnMany = (gains: number[]): boolean => sum(gains) > 1.645 * Math.sqrt(sum(gains.map((gain) => gain ** 2)));

/** For each field, the best option that beats the first, or else the first. Fields are voted apart, so one count tries all. */
function choose(options: Settings[], cases: Case[], hasReader: boolean): (field: VotedField) => Settings {
  const errorsByField = (outcomes: Outcome[]): ByField =>
    byField((field) => errorsIn(outcomes.filter((each) => each.field === field)));
  const errors = options.map((settings) => cases.map((each) => errorsByField(recount([each], settings, hasReader))));
  const best = byField((field) => {
    const saved = errors
      .map((own) => own.map((counts, i) => errors[0]![i]![field] - counts[field]))
      .map((gains) => (savesOnMany(gains) ? sum(gains) : 0));
    return saved.indexOf(Math.max(...saved));
  });
  return (field) => options[best[field]]!;
}

/** The weight of an omission, then of one model at a time. They start equal, with ties going to the best model. */
export function fitModels(start: Settings, cases: Case[]): Settings {
  const withWeights = (settings: Settings, index: number, weight: (field: VotedField) => number): Settings => ({
    ...settings,
    models: settings.models.map((model, i) => (i === index ? { ...model, weights: byField(weight) } : model)),
  });
  const errorsAlone = start.models.map((alone) => {
    const models = start.models.map((model) => ({ ...model, weight: Number(model === alone) }));
    return errorsIn(recount(cases, { ...start, models }, false));
  });
  const tipOf = (index: number): number => errorsAlone.filter((errors) => errors > errorsAlone[index]!).length / 10;
  let settings = { ...start, models: start.models.map((model, i) => ({ ...model, weight: 1 + tipOf(i) })) };
  const omitting = choose(
    OMISSIONS.map((share) => ({ ...settings, omissions: byField(() => share) })),
    cases,
    false,
  );
  settings.omissions = byField((field) => omitting(field).omissions[field] ?? 1);
  for (const i of [...start.models.keys(), ...start.models.keys()]) {
    const options = MODEL_WEIGHTS.map((weight) => withWeights(settings, i, () => weight + tipOf(i)));
    const best = choose([settings, ...options], cases, false);
    settings = withWeights(settings, i, (field) => weightFor(best(field).models[i]!, field));
  }
  return settings;
}

/** Shares of the models' weight. The first of each gives the reader's result, whatever the models say. */
const READER_SHARES = [1.1, 0.9, 0.5, 0.25, 0.01];
const QUORUM_SHARES = [1.1, 0.95, 0.55, 0];

/** The reader's weight, and the quorum that a value needs without it. The models gain a say only where they earn it. */
export function fitReader(settings: Settings, cases: Case[]): Settings {
  const share = (part: number): ByField =>
    byField((field) => Math.round(100 * part * sum(settings.models.map((model) => weightFor(model, field)))) / 100);
  const options = READER_SHARES.flatMap((reader) =>
    QUORUM_SHARES.map((quorum) => ({
      ...settings,
      reader: { ...settings.reader, weights: share(reader) },
      quorums: share(quorum),
    })),
  );
  const best = choose(options, cases, true);
  return {
    ...settings,
    reader: { ...settings.reader, weights: byField((field) => weightFor(best(field).reader, field)) },
    quorums: byField((field) => best(field).quorums[field] ?? 0),
  };
}

export function fitConfidence(settings: Settings, cases: Case[]): NonNullable<Settings['calibration']> {
  const samples = recount(cases, settings, true).flatMap(({ field, found, isRight }) =>
    found ? { field, isRight, signals: signalsOf(found) } : [],
  );
  // These weights give the estimate itself.
  const together = fitLogistic(samples, [0, 4, 0, 0], 0.1);
  const fields = VOTED_FIELDS.map((field) => {
    const own = samples.filter((sample) => sample.field === field);
    return [field, fitLogistic(own, together, PULL).map((weight) => Number(weight.toFixed(3)))];
  });
  return { voters: votersOf(settings), fields: Object.fromEntries(fields) };
}
