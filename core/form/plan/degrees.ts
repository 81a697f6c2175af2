import { PRESENT } from '../../resume/dates';
import { type DegreeLevel, degreeLevelOf } from '../../resume/degrees';
import type { Consensus, Entry, Verdict } from '../../resume/schema';
import { squash } from '../../resume/text';
import { type Answer, confidenceOf } from './answer';

/** How lists name a level as a whole, from the highest down. */
const LEVEL_NAMES: Record<DegreeLevel, string[]> = {
  doctorate: ['Doctorate', 'Doctoral Degree', 'Doctorate Degree', 'Doctoral', 'Promotion', 'Doctorat', 'Doctorado'],
  master: ["Master's Degree", "Master's", 'Master', 'Master Degree', "Master's or equivalent", 'Maestría'],
  bachelor: [
    "Bachelor's Degree",
    "Bachelor's",
    'Bachelor',
    'Bachelor Degree',
    "Bachelor's or equivalent",
    'Undergraduate Degree',
    'Licence',
    'Grado',
    'Licenciatura',
  ],
  associate: ["Associate's Degree", 'Associate Degree', "Associate's", 'Associate'],
  'high school': ['High School', 'High School Diploma', 'High School or equivalent', 'Secondary School'],
  certificate: ['Certificate', 'Certification'],
};

const SYNONYMS = [
  ['Bachelor of Science', 'BSc', 'BS'],
  ['Bachelor of Arts', 'BA'],
  ['Bachelor of Engineering', 'BEng'],
  ['Master of Science', 'MSc', 'MS'],
  ['Master of Arts', 'MA'],
  ['Master of Engineering', 'MEng'],
  ['Master of Business Administration', 'MBA'],
  ['Doctor of Philosophy', 'PhD'],
  ['Doctor of Medicine', 'MD'],
  ['Juris Doctor', 'JD'],
];

/** What a list may add to a degree's name without making it another thing, as "in progress" or "Nursing" would. */
const REMARKS = [
  ...'completed, complete, graduated, awarded, or equivalent, equivalent, etc, other, university'.split(', '),
  ...'degree, undergraduate, graduate, postgraduate, college, Bac, GED, AA, AS, AB, BBA, EdD'.split(', '),
  ...Array.from({ length: 22 }, (_, years) => [`${years} years`, `${years} year degree`, `Level ${years}`]).flat(),
];
const UNFINISHED = ['in progress', 'ongoing', 'currently enrolled', 'laufend', 'en cours', 'en curso'];

export const isUnfinished = ({ end }: Entry<Verdict>): boolean =>
  end !== undefined && (end.value === PRESENT || end.value > new Date().toISOString());

/** The degree itself where a list has it, or else its level. Another degree of the same level will not do. */
export function degreeAnswer(entry: Entry<Verdict>): Answer | undefined {
  const { degree } = entry;
  if (!degree) return undefined;
  const level = degreeLevelOf(degree.value);
  const title = squash(degree.value.split(/ in |,|\(/)[0] ?? '');
  const synonyms = SYNONYMS.find((names) => names.some((name) => squash(name) === title)) ?? [];
  const general = level ? LEVEL_NAMES[level] : [];
  // Some lists put the kind of school first, as in "College - Bachelor of Science".
  const prefixed = [...synonyms, ...general].map((name) => `College ${name}`);
  const names = [degree.value, ...synonyms, ...general, ...prefixed];
  const begun = isUnfinished(entry) ? names.flatMap((name) => UNFINISHED.map((state) => `${name} ${state}`)) : [];
  // A level may list its degrees, as in "Bachelor's (e.g. BA, BS)".
  const examples = SYNONYMS.filter(([name = '']) => degreeLevelOf(name) === level).flat();
  const remarks = [...REMARKS, ...examples, ...examples.map((name) => `e.g. ${name}`)];
  const queries = [general[0]?.split(/['’ ]/)[0] ?? [], degree.value].flat();
  return {
    spellings: [degree.value],
    choices: [{ names: [...begun, ...names], queries, remarks: isUnfinished(entry) ? examples : remarks }],
    confidence: confidenceOf(degree),
  };
}

export function highestOf(education: Consensus['education']): Consensus['education'][number] | undefined {
  const levels = Object.keys(LEVEL_NAMES);
  const rank = (degree?: Verdict): number => levels.indexOf(degreeLevelOf(degree?.value ?? '') ?? 'certificate');
  return education.toSorted((a, b) => rank(a.degree) - rank(b.degree))[0];
}
