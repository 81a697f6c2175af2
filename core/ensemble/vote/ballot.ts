import {
  type BasicField,
  type Claim,
  ENTRY_FIELDS,
  type EntryField,
  type History,
  type Resume,
  type Source,
} from '../../resume/schema';
import { FIELDS_OF, type Question, type SegmentTopic } from '../ask/questions';
import { type ModelSettings, READER, type Settings, type VotedField, weightFor } from '../settings';

/** The grounded claims of one reply. A missing key abstains, and `null` is a vote for the value's absence. */
export interface Ballot {
  basics: Partial<Record<BasicField, Claim | null>>;
  skills?: Claim[];
  work?: EntryBallot[];
  education?: EntryBallot[];
  /** Free text that belongs in a segment. */
  misplaced?: { topic: SegmentTopic; lines: number[] }[];
}

/** A ballot by the fields that are voted on. */
export const opinionsOf = (ballot: Ballot): Ballot & Ballot['basics'] => ({ ...ballot, ...ballot.basics });

export type EntryBallot = Partial<Record<EntryField, Claim | null>> & {
  /** The lines of its description. */
  described?: number[];
};

export function sourcesOf(history: History, entry: EntryBallot): Source[] {
  return ENTRY_FIELDS[history].flatMap((field) => entry[field]?.source ?? []);
}

/** One question to one model. One that has ended without a ballot has failed. */
export interface Request {
  question: Question;
  isOpen: boolean;
  ballot?: Ballot;
  /** It stands for a second asking, until it is known whether there is one. */
  isPlaceholder?: boolean;
}

/** A reader that has nothing to say. */
export const NO_CLAIMS: Resume<Claim> = {
  basics: {},
  work: [],
  education: [],
  skills: [],
  languages: [],
  certifications: [],
};

/** Everything that a vote is counted from. Requests stand in the order in which they were made, not answered. */
export interface Returns {
  settings: Settings;
  reader: Resume<Claim>;
  models: { model: ModelSettings; requests: Request[] }[];
}

export interface Cast<T> {
  voter: string;
  weight: number;
  choice: T;
}

/** The votes on one thing. */
export interface Contest<T> {
  casts: Cast<T | null>[];
  /** The weight of each model whose vote is still to come, or may still change. */
  undecided: Map<string, number>;
  /** The share of its weight that a model has when it votes for absence. */
  omission?: number;
}

interface Poll<T> {
  /** The reader's silence abstains. */
  reader: T | undefined;
  read: (ballot: Ballot, question: Question) => T | null | undefined;
  /** Whether a question's reply can bear on it at all. */
  concerns?: (question: Question) => boolean;
}

/** A model's vote is its first reply that has the thing. Failing that, any reply that left it out votes against it. */
export function poll<T>(
  { settings, models }: Returns,
  field: VotedField,
  { reader, read, concerns }: Poll<T>,
): Contest<T> {
  const contest: Contest<T> = { casts: [], undecided: new Map(), omission: settings.omissions[field] };
  for (const { model, requests } of models) {
    const weight = weightFor(model, field);
    let choice: T | null | undefined;
    for (const { question, isOpen, ballot } of weight > 0 ? requests : []) {
      if (!FIELDS_OF[question.topic].includes(field) || concerns?.(question) === false) continue;
      if (isOpen) contest.undecided.set(model.name, weight);
      const said = ballot && read(ballot, question);
      if (said !== undefined) choice = said;
      if (said) break;
    }
    if (choice !== undefined) contest.casts.push(discounted({ voter: model.name, weight, choice }, contest));
  }
  if (reader) contest.casts.push({ voter: READER, weight: weightFor(settings.reader, field), choice: reader });
  return contest;
}

/** The contest over one part of a thing, among those who have the thing and an opinion on that part. */
export function narrowed<T, U>(
  contest: Contest<T>,
  part: (choice: T, voter: string) => U | null | undefined,
): Contest<U> {
  const opinions = contest.casts.flatMap((cast) => {
    const choice = cast.choice === null ? undefined : part(cast.choice, cast.voter);
    return choice === undefined ? [] : discounted({ ...cast, choice }, contest);
  });
  return { ...contest, casts: opinions };
}

function discounted<T>(cast: Cast<T>, { omission = 1 }: Contest<unknown>): Cast<T> {
  return cast.choice === null ? { ...cast, weight: Math.round(1000 * cast.weight * omission) / 1000 } : cast;
}
