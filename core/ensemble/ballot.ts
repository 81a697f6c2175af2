import type { BasicField, Claim, Entry } from '../resume/schema';

export interface Voter {
  name: string;
  weight: number;
  /** A model that leaves something out votes against it. The reader's silence only abstains. */
  kind: 'model' | 'reader';
}

/** A voter's grounded claims. A missing key abstains, and `null` is a vote for the value's absence. */
export interface Ballot {
  basics?: Partial<Record<BasicField, Claim | null>>;
  skills?: Claim[];
  languages?: Claim[];
  certifications?: Claim[];
  work?: EntryBallot[];
  education?: EntryBallot[];
}

export type EntryBallot = Omit<Entry<Claim | null>, 'bullets'> & { bullets: Claim[] };

/** What one voter said about one thing. */
export interface Cast<T> {
  voter: Voter;
  choice: T;
}
