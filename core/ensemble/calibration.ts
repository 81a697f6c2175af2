import { logistic, logOdds } from '../reader/confidence';
import { hash } from '../reader/model/hash';
import { type Consensus, type Leaf, leavesOf, type Verdict } from '../resume/schema';
import { quorumFor, READER, type Settings, VOTED_FIELDS, type VotedField, weightFor } from './settings';
import { keyOf, rounded } from './vote/count';

/** Stands for the voters and their weights. A confidence model that was fitted for others says nothing about these. */
export function votersOf(settings: Settings): number {
  const voters = [...settings.models, { name: READER, ...settings.reader }];
  const rules = VOTED_FIELDS.map((field) => [
    quorumFor(settings, field),
    settings.omissions[field],
    voters.map((voter) => [voter.name, weightFor(voter, field)]),
  ]);
  return hash(JSON.stringify([settings.method, rules]));
}

/** A constant, the estimated confidence, whether the reader is for or against, and the share of models in favour. */
export function signalsOf(verdict: Verdict): number[] {
  const agrees = ({ value }: Verdict['votes'][number]): boolean =>
    value !== null && keyOf({ value }) === keyOf(verdict);
  const reader = verdict.votes.find(({ voter }) => voter === READER);
  const models = verdict.votes.filter((vote) => vote !== reader);
  return [
    1,
    logOdds(Math.max(0.01, verdict.confidence)) / 4,
    reader ? (agrees(reader) ? 1 : -1) : 0,
    models.length > 0 ? models.filter(agrees).length / models.length - 0.5 : 0,
  ];
}

/** Descriptions are not judged when a model is fitted, so they keep their estimate. */
const votedFieldOf = ({ path, field }: Leaf<Verdict>): VotedField | undefined =>
  field === 'bullets' ? undefined : VOTED_FIELDS.find((voted) => path.includes(voted));

/** Replaces each estimate with how often such values were right. It says whether a model for these voters was there. */
export function applyCalibration(resume: Consensus, settings: Settings): boolean {
  const { calibration } = settings;
  if (calibration?.voters !== votersOf(settings)) return false;
  for (const each of leavesOf(resume)) {
    const field = votedFieldOf(each);
    const weights = field && calibration.fields[field];
    if (weights)
      each.leaf.confidence = rounded(
        logistic(signalsOf(each.leaf).reduce((sum, x, i) => sum + x * (weights[i] ?? 0), 0)),
      );
  }
  return true;
}
