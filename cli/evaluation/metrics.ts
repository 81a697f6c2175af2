import type { Reply } from '../../core/ensemble/ground/replies';
import type { VotedField } from '../../core/ensemble/settings';
import { type Consensus, HISTORIES } from '../../core/resume/schema';
import { foldSkill } from '../../core/resume/skills';
import { compare, normalised, type Outcome } from './compare';
import { bleu, bleuCounts, cosine, levenshtein, rouge1, rougeL, wordsOf } from './overlap';

/** The weights of skills, email, phone and the two histories together in Recruitment Similarity. */
export type SimilarityWeights = [number, number, number, number];

/** One result against its labels. A figure that the labels give no ground for is NaN. */
export interface Score {
  outcomes: Outcome[];
  bleu: number[];
  rouge: number;
  similarity: number;
  work: number;
  education: number;
}

export function score(labels: Reply, resume: Consensus, weights: SimilarityWeights): Score {
  const outcomes = compare(labels, resume);
  const valuesOf = (field?: VotedField): [string[], string[]] => {
    const own = outcomes.filter((outcome) => !field || outcome.field === field);
    const spelt = (outcome: Outcome, value?: string): string[] =>
      value ? [outcome.field === 'skills' ? foldSkill(value) : value] : [];
    return [own.flatMap((each) => spelt(each, each.wanted)), own.flatMap((each) => spelt(each, each.found?.value))];
  };
  // Descriptions count only in the histories' own figures, and only where they are labelled.
  const descriptions = labels.work?.some((job) => job?.description)
    ? [
        labels.work.flatMap((job) => job?.description ?? []),
        resume.work.flatMap((job) => job.bullets.map(({ value }) => value)),
      ]
    : [];
  const textsOf = (field?: VotedField): [string, string] =>
    valuesOf(field).map((values, side) =>
      [...values, ...((field === 'work' && descriptions[side]) || [])].join(' '),
    ) as [string, string];
  const keysOf = (field: VotedField): [string[], string[]] =>
    valuesOf(field).map((values) => values.map((value) => normalised(field, value))) as [string[], string[]];

  const [skills, email, phone, histories] = weights;
  const scalar = (field: VotedField): number => levenshtein(keysOf(field)[0].join(), keysOf(field)[1].join());
  const parts = [
    { field: 'skills', weight: skills, likeness: cosine(...keysOf('skills')) } as const,
    { field: 'email', weight: email, likeness: scalar('email') } as const,
    { field: 'phone', weight: phone, likeness: scalar('phone') } as const,
    ...HISTORIES.map((field) => ({
      field,
      weight: histories / 2,
      likeness: cosine(wordsOf(textsOf(field)[0]), wordsOf(textsOf(field)[1])),
    })),
  ].filter(({ field }) => labels[field] !== undefined);
  return {
    outcomes,
    bleu: bleuCounts(...textsOf()),
    rouge: rouge1(...textsOf()),
    similarity: sum(parts.map(({ weight, likeness }) => weight * likeness)) / sum(parts.map(({ weight }) => weight)),
    work: rougeL(...textsOf('work')),
    education: rougeL(...textsOf('education')),
  };
}

export const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

export function mean(values: number[]): number {
  const known = values.filter((value) => !Number.isNaN(value));
  return sum(known) / known.length;
}

export const outcomesOf = (scores: Score[]): Outcome[] => scores.flatMap(({ outcomes }) => outcomes);

export const errorsIn = (outcomes: Outcome[]): number => outcomes.filter(({ isRight }) => !isRight).length;

export function f1(outcomes: Outcome[]): number {
  const values = sum(outcomes.map(({ wanted, found }) => Number(Boolean(wanted)) + Number(Boolean(found))));
  return (2 * (outcomes.length - errorsIn(outcomes))) / values;
}

export const METRICS = {
  EM: (scores) => mean(outcomesOf(scores).map(({ isExact }) => Number(isExact))),
  F1: (scores) => f1(outcomesOf(scores)),
  BLEU: (scores) => bleu(scores.map((each) => each.bleu)),
  ROUGE: (scores) => mean(scores.map(({ rouge }) => rouge)),
  RS: (scores) => mean(scores.map(({ similarity }) => similarity)),
  Experience: (scores) => mean(scores.map(({ work }) => work)),
  Education: (scores) => mean(scores.map(({ education }) => education)),
} satisfies Record<string, (scores: Score[]) => number>;

export interface Bin {
  count: number;
  confidence: number;
  accuracy: number;
}

/** The values that were given, in ten bins by their confidence. */
export function reliabilityOf(outcomes: Outcome[]): Bin[] {
  const given = outcomes.flatMap(({ found, isRight }) => (found ? { confidence: found.confidence, isRight } : []));
  return Array.from({ length: 10 }, (_, bin) => given.filter(({ confidence }) => Math.floor(10 * confidence) === bin))
    .filter((values) => values.length > 0)
    .map((values) => ({
      count: values.length,
      confidence: mean(values.map(({ confidence }) => confidence)),
      accuracy: mean(values.map(({ isRight }) => Number(isRight))),
    }));
}

export const calibrationError = (bins: Bin[]): number =>
  sum(bins.map(({ count, confidence, accuracy }) => count * Math.abs(confidence - accuracy))) /
  sum(bins.map(({ count }) => count));
