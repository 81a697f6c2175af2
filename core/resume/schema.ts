/** The shape of a resume. `V` is what stands at each leaf: a voter's claim, or the verdict of the vote. */

export const BASIC_FIELDS = [
  'name',
  'headline',
  'email',
  'phone',
  'street',
  'city',
  'region',
  'postalCode',
  'country',
  'linkedin',
  'github',
  'website',
  'summary',
  'department',
] as const;

export const HISTORIES = ['work', 'education'] as const;

export const LISTS = ['skills', 'languages', 'certifications'] as const;

export const ENTRY_FIELDS = {
  work: ['title', 'company', 'location', 'start', 'end'],
  education: ['degree', 'subject', 'institution', 'grade', 'start', 'end'],
} as const;

export type BasicField = (typeof BASIC_FIELDS)[number];
export type List = (typeof LISTS)[number];
export type History = (typeof HISTORIES)[number];
export type EntryField = (typeof ENTRY_FIELDS)[History][number];

export type Field = BasicField | EntryField | List | 'bullets';

/** An employer or a school can head several entries. */
export const SHARED_FIELDS: EntryField[] = ['company', 'institution'];

/** One job or one degree. */
export type Entry<V> = Partial<Record<EntryField, V>> & { bullets: V[] };

export interface Resume<V> {
  basics: Partial<Record<BasicField, V>>;
  work: Entry<V>[];
  education: Entry<V>[];
  skills: V[];
  languages: V[];
  certifications: V[];
}

export interface Leaf<V> {
  /** Such as `['work', 0, 'title']`. */
  path: (string | number)[];
  field: Field;
  leaf: V;
}

/** Every value of a resume, in the order in which it is shown. */
export function leavesOf<V>(resume: Resume<V>): Leaf<V>[] {
  const one = (parent: Leaf<V>['path'], field: Leaf<V>['field'], leaf?: V): Leaf<V>[] =>
    leaf ? [{ path: [...parent, field], field, leaf }] : [];
  const many = (parent: Leaf<V>['path'], field: Leaf<V>['field'], leaves: V[]): Leaf<V>[] =>
    leaves.map((leaf, i) => ({ path: [...parent, field, i], field, leaf }));
  return [
    ...BASIC_FIELDS.flatMap((field) => one(['basics'], field, resume.basics[field])),
    ...HISTORIES.flatMap((history) =>
      resume[history].flatMap((entry, i) => [
        ...ENTRY_FIELDS[history].flatMap((field) => one([history, i], field, entry[field])),
        ...many([history, i], 'bullets', entry.bullets),
      ]),
    ),
    ...LISTS.flatMap((list) => many([], list, resume[list])),
  ];
}

/** The words that a value came from. They start at `line` and `column`, both from 0, and may run over line ends. */
export interface Source {
  line: number;
  column: number;
  text: string;
}

export const linesOf = ({ line, text }: Source): number[] => text.split('\n').map((_, i) => line + i);

export function overlap(a: Source, b: Source): boolean {
  return a.line === b.line && a.column < b.column + b.text.length && b.column < a.column + a.text.length;
}

export const inReadingOrder = ({ source: a }: Claim, { source: b }: Claim): number =>
  (a?.line ?? 0) - (b?.line ?? 0) || (a?.column ?? 0) - (b?.column ?? 0);

/** What one voter says that a field is. Only an inferred value has no source. */
export interface Claim {
  value: string;
  source?: Source;
  /** The voter's own probability, where it has one. */
  confidence?: number;
}

interface Vote {
  voter: string;
  weight: number;
  /** `null` is a vote for the value's absence. */
  value: string | null;
}

export interface Verdict extends Claim {
  confidence: number;
  votes: Vote[];
  /** The other values that got a vote, the best supported first. */
  runnersUp: Claim[];
  /** No reply that is still to come can change the value. */
  settled: boolean;
  /** The value has no majority, and no arbiter has ruled on it. */
  disputed: boolean;
  /** The arbiter, where it decided. */
  decidedBy?: string;
  /** A person gave or confirmed the value. */
  checked?: boolean;
}

export interface Consensus extends Resume<Verdict> {
  /** Skills that a voter found and the vote left out. */
  lostSkills?: Verdict[];
}

/** The same resume with something else at each leaf. */
export function mapResume<A, B>(resume: Resume<A>, change: (leaf: A) => B): Resume<B> {
  const fields = (leaves: Partial<Record<string, A>>): Record<string, B> =>
    Object.fromEntries(Object.entries(leaves).flatMap(([field, leaf]) => (leaf ? [[field, change(leaf)]] : [])));
  const list = (leaves: A[]): B[] => leaves.map((leaf) => change(leaf));
  const entries = (history: Entry<A>[]): Entry<B>[] =>
    history.map(({ bullets, ...rest }) => ({ ...fields(rest), bullets: list(bullets) }));
  const { basics, work, education, skills, languages, certifications } = resume;
  return {
    basics: fields(basics),
    work: entries(work),
    education: entries(education),
    skills: list(skills),
    languages: list(languages),
    certifications: list(certifications),
  };
}
