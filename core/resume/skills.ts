import { singleSpaced, squash } from './text';

/** Each skill's usual name, then its other names. Case, spacing and punctuation need no entry of their own. */
const ALIASES: [name: string, ...aliases: string[]][] = [
  ['AWS', 'Amazon Web Services'],
  ['CSS', 'CSS3'],
  ['Excel', 'MS Excel', 'Microsoft Excel'],
  ['Go', 'Golang'],
  ['Google Cloud', 'GCP', 'Google Cloud Platform'],
  ['HTML', 'HTML5'],
  ['JavaScript', 'JS', 'ECMAScript'],
  ['Kubernetes', 'K8s'],
  ['Microsoft Office', 'MS Office'],
  ['Node.js', 'Node'],
  ['PostgreSQL', 'Postgres'],
  ['PowerPoint', 'MS PowerPoint', 'Microsoft PowerPoint'],
  ['Python', 'Python 2', 'Python 3'],
  ['React', 'React.js'],
  ['TypeScript'],
  ['Vue', 'Vue.js'],
  ['Word', 'MS Word', 'Microsoft Word'],
];

const NAMES = new Map(ALIASES.flatMap((names) => names.map((alias) => [squash(alias), names[0]] as const)));

/** A skill's usual name. One that is not known stays as it was written. */
export function foldSkill(skill: string): string {
  return NAMES.get(squash(skill)) ?? singleSpaced(skill);
}
