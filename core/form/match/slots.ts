import type { History } from '../../resume/schema';

/** What a form may ask about the candidate, and what the popup calls it. */
export const SLOTS = {
  fullName: 'Full name',
  firstName: 'First name',
  middleName: 'Middle name',
  lastName: 'Last name',
  email: 'Email',
  phone: 'Phone',
  phoneCountry: 'Dialling code',
  address: 'Whole address',
  street: 'Street',
  location: 'City, region and country',
  cityLine: 'City, region and postal code',
  city: 'City',
  region: 'State or region',
  postalCode: 'Postal code',
  country: 'Country',
  linkedin: 'LinkedIn',
  github: 'GitHub',
  website: 'Website',
  headline: 'Headline',
  summary: 'Summary',
  department: 'Department',
  skills: 'Skills',
  languages: 'Languages',
  certifications: 'Certifications',
  yearsOfExperience: 'Years of experience',
  currentCompany: 'Current employer',
  currentTitle: 'Current title',
  lastCompany: 'Latest employer',
  lastTitle: 'Latest title',
  school: 'School',
  highestDegree: 'Highest degree',
  major: 'Field of study',
  gpa: 'Grade',
  graduationYear: 'Year of graduation',
  resumeFile: 'Resume file',
  resumeText: 'Resume text',
} as const;

export type Slot = keyof typeof SLOTS;

/** What a form may ask about one job or degree. */
export type Part =
  | 'company'
  | 'title'
  | 'location'
  | 'city'
  | 'description'
  | 'institution'
  | 'degree'
  | 'subject'
  | 'grade'
  | 'current'
  | `${'start' | 'end'}${'' | 'Month' | 'Year'}`;

export interface RowMatch {
  history: History;
  row: number;
  part: Part;
}

export type Match = { slot: Slot } | RowMatch;

export const slotOf = (match?: Match): Slot | undefined => (match && 'slot' in match ? match.slot : undefined);
