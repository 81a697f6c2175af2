/** The parts of a resume. Each has a role for its heading and one for its content. */
export const PARTS = [
  'contact',
  'summary',
  'work',
  'education',
  'skills',
  'languages',
  'certifications',
  'references',
  'other',
] as const;
export type Part = (typeof PARTS)[number];

/** A history's plain role is for descriptions. `first` opens an entry, and `head` is a further line of its fields. */
export const ROLES = [
  ...PARTS,
  ...PARTS.map((part) => `${part} heading` as const),
  'work first',
  'work head',
  'education first',
  'education head',
] as const;
export type Role = (typeof ROLES)[number];

const PART_OF = Object.fromEntries(ROLES.map((role) => [role, role.split(' ')[0]])) as Record<Role, Part>;
export const partOf = (role: Role): Part => PART_OF[role];

/** Only contact details, which can stand anywhere, and a summary at the top begin without a heading. */
export function mayFollow(before: Role, after: Role): boolean {
  const [from, to] = [partOf(before), partOf(after)];
  return from === to || after.endsWith('heading') || to === 'contact' || (from === 'contact' && to === 'summary');
}

/** What each tagger finds among the words of its lines. */
export const TAGS = {
  contact: ['name', 'headline', 'street', 'city', 'region', 'postalCode', 'country'],
  work: ['title', 'company', 'location', 'period'],
  education: ['degree', 'subject', 'institution', 'grade', 'period'],
  lists: ['skill', 'language', 'certification'],
} as const;
export type Tagger = keyof typeof TAGS;
export type Tag = (typeof TAGS)[Tagger][number];
export const TAGGERS = Object.keys(TAGS) as Tagger[];

/** The roles of the lines that each tagger reads. */
export const TAGGED_ROLES: Record<Tagger, Role[]> = {
  contact: ['contact'],
  work: ['work first', 'work head'],
  education: ['education first', 'education head'],
  lists: ['skills', 'languages', 'certifications'],
};

/** A word's label is 0 outside any value, this for a value's first word, and one more for its other words. */
export const firstLabelOf = (tagIndex: number): number => 1 + 2 * tagIndex;
export const labelCount = (tagger: Tagger): number => 1 + 2 * TAGS[tagger].length;
