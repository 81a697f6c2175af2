import { fold, singleSpaced } from './text';

export type Section = 'work' | 'education' | 'skills' | 'summary' | 'other';

const QUALIFIER = '(?:(?:professional|work|relevant|technical|core|key|career|academic|computer|additional|other) )?';

const HEADINGS: Record<Section, string> = {
  work: 'experiences?(?: professionnelles?)?|employment(?: history)?|(?:work|career) history|work|berufserfahrung|beruflicher werdegang|experiencia(?: laboral| profesional)?',
  education:
    'education(?: and training)?|educational background|ausbildung|studium|formations?|educacion|formacion(?: academica)?',
  skills:
    'skills?(?: highlights| and \\w+)?|highlights|competenc(?:ies|es|ias)|(?:areas of )?expertise|qualifications|technologies|kenntnisse|fahigkeiten|habilidades|aptitudes',
  summary: '(?:executive )?(?:summary|profile?)|objective|overview|about(?: me)?|zusammenfassung|perfil|resumen',
  other:
    'projects?|certifi\\w+|licen[sc]es|languages?|interests|hobbies|awards|honors|publications|references|referees|volunteer\\w*(?: \\w+)?|activities(?: and honors)?|accomplishments|achievements|affiliations|(?:personal )?information|contact|sprachen|interessen|langues|idiomas|intereses',
};

const PATTERNS = Object.entries(HEADINGS).map(([section, words]) => ({
  section: section as Section,
  pattern: new RegExp(`^${QUALIFIER}(?:${words})$`),
}));

const LONGEST_HEADING = 50;

/** The section that a line opens, if it is a heading. */
export function sectionOpenedBy(line: string): Section | undefined {
  if (line.length > LONGEST_HEADING) return undefined;
  const words = singleSpaced(
    fold(line)
      .replace('&', ' and ')
      .replace(/[^a-z]+/g, ' '),
  );
  return PATTERNS.find(({ pattern }) => pattern.test(words))?.section;
}
