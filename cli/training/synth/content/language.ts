import type { Part } from '../../../../core/reader/labels';
import type { Culture } from './vocabulary';

/**
 * What resumes in one language are made of. In a pattern, `{name}` is filled from the list of that name, or by the
 * generator: see `Writer.fill`. In a list, the likelier items come first.
 */
export interface Language {
  code: 'en' | 'de' | 'fr' | 'es';
  culture: Culture;
  headings: Record<Part | 'projects' | 'volunteering' | 'publications' | 'interests', string[]>;
  months: string[];
  shortMonths: string[];
  present: string[];
  through: string[];
  since: string;
  /** The word between a title and its employer. */
  at: string;
  /** The word between a degree and its subject. */
  in: string;
  /** The words before a value, as in "Phone: ". */
  labels: Record<
    | 'name'
    | 'email'
    | 'phone'
    | 'address'
    | 'title'
    | 'company'
    | 'period'
    | 'grade'
    | 'degree'
    | 'subject'
    | 'institution'
    | 'graduated',
    string[]
  >;
  lists: Record<
    | 'documentTitle'
    | 'honorific'
    | 'personalDetail'
    | 'street'
    | 'homeCity'
    | 'homeCountry'
    | 'phone'
    | 'rank'
    | 'titleNote'
    | 'employer'
    | 'legalForm'
    | 'trade'
    | 'employmentType'
    | 'university'
    | 'school'
    | 'degree'
    | 'schoolDegree'
    | 'subject'
    | 'grade'
    | 'studyNote'
    | 'skill'
    | 'skillGroup'
    | 'level'
    | 'language'
    | 'fluency'
    | 'firstLanguage'
    | 'abilities'
    | 'licenceLabel'
    | 'licence'
    | 'certificate'
    | 'sentence'
    | 'summary'
    | 'jobNote'
    | 'interest'
    | 'volunteerRole'
    | 'onRequest'
    | 'careerBreak',
    string[]
  > &
    Partial<Record<string, string[]>>;
}
