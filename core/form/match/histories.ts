import { HISTORIES, type History } from '../../resume/schema';
import type { Adder, Field } from '../field';
import { apartFrom, sectionsOf } from './sections';
import type { Part, RowMatch } from './slots';
import { COMPANY, DEGREE, GRADE, JOB_TITLE, SCHOOL, SUBJECT } from './wording';
import { anywhere, either, lookUp, plainOf, whole, wordsOf, wordsOfName } from './words';

const heading = (...names: string[]): RegExp =>
  whole(
    `(?:(?:add|another|more|new|previous|past|relevant|ajouter|anadir|agregar|otra|weitere) )*(?:${either(...names)})(?: (?:history|details|background|information|entry|record|hinzufugen|\\d+))*`,
  );

const SECTIONS: Record<History, RegExp> = {
  work: heading(
    '(?:work|professional|employment|job|career) ?(?:experiences?|history)|experiences?|employment|employer',
    '(?:job|position) \\d|berufserfahrung|(?:beruflicher )?werdegang|experiences? professionnelles?',
    'experiencia(?: laboral| profesional)?',
  ),
  education: heading(
    'education(?:al)?(?: training| qualifications)?|academic|(?:school|degree) \\d|(?:aus|schul)?bildung',
    'studium|formations?|etudes|educacion|formacion(?: academica)?|estudios',
  ),
};
const NAMED: Record<History, RegExp> = {
  work: anywhere('work ?(?:experience|history)|experiences? \\d+|employments?|(?:jobs?|work|positions?) \\d{1,2}'),
  education: anywhere('educations?|schools? \\d{1,2}'),
};
/** What a heading in its own words says somewhere, such as "Where have you worked?" */
const TOPICS: Record<History, RegExp> = {
  work: anywhere(
    'work\\w*|jobs?|employ\\w+|positions?|roles?|career|professional|\\w*beruf\\w*|\\w*arbeit\\w*|\\w*tatigkeit\\w*|stationen',
    'emplois?|postes?|parcours|professionnel\\w*|trabaj\\w+|empleos?|laboral\\w*|trayectoria|profesional\\w*',
  ),
  education: anywhere(
    'educa\\w+|stud\\w+|school\\w*|college|universit\\w+|degrees?|academ\\w+|qualifications?|\\w*bildung\\w*|\\w*schul\\w+',
    'formations?|diplomes?|etudes|cursus|parcours|formacion|estudi\\w+',
  ),
};
/** Lists whose rows have titles, places and dates as well. */
const OTHER_LIST = heading(
  'languages?|certifications?|certificates?|licen[sc]es?|projects?|awards?|publications?',
  'volunteer\\w*(?: experience)?',
);

const ADDED: Record<History, RegExp> = { work: heading('job|position|role'), education: heading('school|degree') };
const ADDS_ANYTHING = whole('add(?: another| more| new| row| entry)?|(?:weitere )?hinzufugen|ajouter|anadir|agregar|');
/** Outside a list of jobs, this button opens a new vacancy on a recruiter's page. */
const ADDS_VACANCY = whole('add (?:a )?(?:new )?(?:job|position|role)');

const UNIT = '(?:date|month|year|datum|monat|jahr|mois|annee|fecha|mes|ano)';
const dated = (...words: string[]): RegExp => whole(`(?:${UNIT} )*(?:${either(...words)})(?: ?${UNIT})*`);
const SHARED = {
  start: dated('start(?:ed|ing)?|from|begin|since|first year attended|von|beginn|eintritt|debut|du|de|inicio|desde'),
  end: dated(
    'end(?:ed|ing)?|to|until|finish(?:ed)?|last year attended|(?:expected )?graduation|completion|bis|ende',
    'austritt|fin|au|a|finalizacion|hasta|obtention|graduacion|passing|abschluss(?=jahr|datum)',
  ),
  location: whole('(?:job |company |employer |office |school )?location|(?:stand)?ort|lieu|ubicacion'),
  city: whole('city|town|stadt|ville|ciudad'),
  description: whole(
    '(?:role |job )?(?:description|summary|responsibilities|duties|achievements)(?: \\w+)?|beschreibung|aufgaben',
    'tatigkeiten|missions|descripcion|funciones',
  ),
};
const PARTS: Record<History, Partial<Record<Part, RegExp>>> = {
  work: { company: whole(COMPANY), title: whole(JOB_TITLE, 'title|titel|titre|titulo'), ...SHARED },
  education: {
    institution: whole(SCHOOL, 'schools'),
    degree: whole(
      DEGREE,
      '(?:education level|level education)(?: degree)?|niveau(?: etudes)?|nivel(?: estudios)?|titulo',
    ),
    subject: whole(SUBJECT, 'discipline|speciali[sz]ation|subject|field|program(?:me)?|major department|fach'),
    grade: whole(GRADE, 'grade|note|moyenne|promedio'),
    ...SHARED,
  },
};
const CURRENT = anywhere(
  'current(?:ly)?|present|still|ongoing|aktuell\\w*|derzeit\\w*|heute|actuel\\w*|en cours|actual\\w*',
);
/** Any other word makes it another statement, such as "I am a current employee". */
const ABOUT_THE_ROW = whole(
  'i|m|am|is|it|a|my|this|here|there|in|at|to|for|the|till|until|up|date|check|tick|if|you|are|your|or|work(?:ing|place)?|employed',
  'job|role|position|employer|company|employment|study(?:ing)?|student|attend(?:ing)?|enrolled|pursuing|school|hold',
  'ich|arbeite|studiere|bin|hier|dort|noch|bis|tatig|beschaftigt|dieser|stelle|arbeitgeber|tatigkeit',
  'je|j|y|ici|ce|mon|poste|emploi|travaille|occupe|etudie|en|cours|aqui|mi|este|trabajo|puesto|empleo|estudio|cursando|la|hasta',
);
const MONTH = anywhere('month|mm|monat|mois|mes');
const YEAR = anywhere('year|yyyy|jahr|jjjj|annee|aaaa|ano');
const DAY = whole('day|dd|tag|tt|jour|jj|dia');

/** The parts that tell one row from another. */
export const isAnchor = (part?: Part): boolean => ['company', 'title', 'institution', 'degree'].includes(part ?? '');

function sectionOf({ captions, names }: Pick<Field, 'captions' | 'names'>): History | 'other' | undefined {
  for (const plain of captions.map(plainOf)) {
    const section = lookUp({ ...SECTIONS, other: OTHER_LIST }, plain);
    if (section) return section;
  }
  return HISTORIES.find((history) => names.some((name) => NAMED[history].test(wordsOfName(name))));
}

/** "Employer" may head a row, but over one box it is that box's label. */
function headingsOf({ captions, label, nearby }: Field): string[] {
  const asked = plainOf(label || nearby);
  return lookUp(PARTS.work, asked) ? captions.filter((caption) => plainOf(caption) !== asked) : captions;
}

/** The list that a button adds to, going by its words, its heading, or else the row that it follows. */
export function historyAddedBy(adder: Adder, fields: Field[] = []): History | undefined {
  const plain = plainOf(adder.label);
  const named = lookUp(ADDED, plain) ?? lookUp(SECTIONS, plain);
  const [nearest] = adder.captions;
  const previous = fields.find(({ id, captions }) => id === adder.after && (!nearest || captions.includes(nearest)));
  const around = sectionOf(previous ?? { ...adder, captions: adder.captions.slice(0, 2) });
  if (ADDS_VACANCY.test(plain)) return around === 'work' ? around : undefined;
  const history = named ?? (ADDS_ANYTHING.test(plain) ? around : undefined);
  return history === 'other' ? undefined : history;
}

const saysCurrent = (plain: string): boolean =>
  CURRENT.test(plain) && plain.split(' ').every((word) => CURRENT.test(word) || ABOUT_THE_ROW.test(word));

function partOf(field: Field, history: History): Part | undefined {
  const { kind, label, nearby, hint, captions, names } = field;
  if (kind === 'checkbox') return saysCurrent(plainOf(label || nearby)) ? 'current' : undefined;
  if (kind === 'file' || kind === 'question' || [label, hint].some((text) => DAY.test(plainOf(text)))) return undefined;
  const asked = plainOf(label || nearby);
  // "Month" alone takes its meaning from the caption over it.
  const isUnit = !asked || MONTH.test(asked) || YEAR.test(asked);
  const others = [...(isUnit || !label ? [hint] : []), ...(isUnit ? captions.slice(0, 3) : [])].map(plainOf);
  const named = asked ? [] : names.map((name) => wordsOfName(/\[(\w+)\]$/.exec(name)?.[1] ?? name));
  const part = [asked, ...others, ...named].map((plain) => lookUp(PARTS[history], plain)).find(Boolean);
  return part === 'start' || part === 'end' ? `${part}${unitOf(field)}` : part;
}

function unitOf({ label, nearby, hint, options, type, maxLength, names }: Field): '' | 'Month' | 'Year' {
  if (type === 'date' || type === 'month') return '';
  if (options.length > 0) return options.some((option) => /^\d{4}$/.test(option)) ? 'Year' : 'Month';
  for (const words of [wordsOf(hint), wordsOf(label || nearby), ...names.map(wordsOfName)]) {
    const [hasMonth, hasYear] = [MONTH.test(words), YEAR.test(words) || /\byy\b/.test(words)];
    if (hasMonth || hasYear) return hasMonth === hasYear ? '' : hasMonth ? 'Month' : 'Year';
  }
  return maxLength === 4 ? 'Year' : '';
}

/** The fields that lie in a list of jobs, degrees or the like, each with its place there if it has one. */
export function matchHistories(fields: Field[]): Map<Field, RowMatch | undefined> {
  const sections = new Map(fields.map((field) => [field, sectionOf({ ...field, captions: headingsOf(field) })]));
  const matches = new Map<Field, RowMatch | undefined>();
  for (const [field, section] of sections) if (section === 'other') matches.set(field, undefined);
  for (const history of HISTORIES) {
    const parts = new Map(fields.map((field) => [field, partOf(field, history)]));
    const headed = fields.filter((field) => sections.get(field) === history);
    const isList = headed.some((field) => isAnchor(parts.get(field)));
    const runs = isList
      ? []
      : unheadedRows(
          fields.filter((field) => !sections.get(field)),
          parts,
        );
    const members = isList ? headed : runsOf(history, runs, fields).flat();
    let [row, seen] = [0, [] as Part[]];
    for (const field of members) {
      const part = parts.get(field);
      // Only the part that opens a row opens the next one. A later "Start date" is the day one could start.
      if (part && part === seen[0]) [row, seen] = [row + 1, []];
      matches.set(field, part && !seen.includes(part) ? { history, row, part } : undefined);
      if (part && !seen.includes(part)) seen.push(part);
    }
  }
  return matches;
}

/** Army service and courses taught have employers, schools and dates as well. */
function runsOf(history: History, runs: Field[][], fields: Field[]): Field[][] {
  if (runs.length === 0) return runs;
  const fitting = apartFrom(fields[0]?.captions ?? [], sectionsOf(fields)).filter(
    ({ unknown }) => unknown.length === 0 || unknown.some((text) => TOPICS[history].test(wordsOf(text))),
  );
  const within = new Set(fitting.flatMap((section) => section.fields));
  return runs.filter(([first]) => first && within.has(first));
}

/** Without a heading, a row is an unbroken run of parts from an employer or a school to both of its dates. */
function unheadedRows(fields: Field[], parts: Map<Field, Part | undefined>): Field[][] {
  const runs: Field[][] = [[]];
  for (const field of fields) {
    const part = parts.get(field);
    if (!part) runs.push([]);
    else if (isAnchor(part) || runs.at(-1)?.length) runs.at(-1)?.push(field);
  }
  const has = (run: Field[], pattern: RegExp): boolean => run.some((field) => pattern.test(parts.get(field) ?? ''));
  return runs.filter((run) => [/company|institution/, /^start/, /^end/].every((part) => has(run, part)));
}
