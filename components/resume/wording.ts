import { PRESENT } from '@/core/resume/dates';
import type { Field } from '@/core/resume/schema';

export const LABELS: Record<Field, string> = {
  name: 'Name',
  headline: 'Headline',
  email: 'Email',
  phone: 'Phone',
  street: 'Street',
  city: 'City',
  region: 'Region',
  postalCode: 'Postal code',
  country: 'Country',
  linkedin: 'LinkedIn',
  github: 'GitHub',
  website: 'Website',
  summary: 'Summary',
  department: 'Department',
  title: 'Title',
  company: 'Employer',
  location: 'Place',
  start: 'From',
  end: 'To',
  degree: 'Degree',
  subject: 'Subject',
  institution: 'School',
  grade: 'Grade',
  bullets: 'Point',
  skills: 'Skill',
  languages: 'Language',
  certifications: 'Certification',
};

export const HEADINGS = {
  work: 'Experience',
  education: 'Education',
  skills: 'Skills',
  languages: 'Languages',
  certifications: 'Certifications',
};

export const ENTRY_NAMES = { work: 'Job', education: 'Degree' };

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

/** A value as a person reads, copies and types it. */
export function spelled(field: Field, value: string): string {
  if (field === 'department' && value.length > 3) return value[0] + value.slice(1).toLowerCase().replace('-', ' ');
  if (field !== 'start' && field !== 'end') return value;
  const [year, month] = value.split('-');
  return value === PRESENT ? 'Present' : month ? `${MONTHS[Number(month) - 1]} ${year}` : value;
}

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;
