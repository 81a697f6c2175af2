import { squash } from './text';

/** The 24 professions of the Kaggle resume data set, which the published method uses. */
export const DEPARTMENTS = [
  'ACCOUNTANT',
  'ADVOCATE',
  'AGRICULTURE',
  'APPAREL',
  'ARTS',
  'AUTOMOBILE',
  'AVIATION',
  'BANKING',
  'BPO',
  'BUSINESS-DEVELOPMENT',
  'CHEF',
  'CONSTRUCTION',
  'CONSULTANT',
  'DESIGNER',
  'DIGITAL-MEDIA',
  'ENGINEERING',
  'FINANCE',
  'FITNESS',
  'HEALTHCARE',
  'HR',
  'INFORMATION-TECHNOLOGY',
  'PUBLIC-RELATIONS',
  'SALES',
  'TEACHER',
] as const;

export type Department = (typeof DEPARTMENTS)[number];

export const departmentNamed = (name: string): Department | undefined =>
  DEPARTMENTS.find((known) => squash(known) === squash(name));
