import type { JSX } from 'preact';
import {
  BASIC_FIELDS,
  type BasicField,
  type Consensus,
  ENTRY_FIELDS,
  type EntryField,
  HISTORIES,
  LISTS,
} from '@/core/resume/schema';
import { Value } from './value';

const LABELS: Record<BasicField | EntryField, string> = {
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
};

const HEADINGS = {
  work: 'Experience',
  education: 'Education',
  skills: 'Skills',
  languages: 'Languages',
  certifications: 'Certifications',
};

export function ResumeFields({ resume, isEstimated }: { resume: Consensus; isEstimated: boolean }): JSX.Element {
  return (
    <>
      <section>
        <h2>
          Candidate <span>{isEstimated ? 'Estimated confidence' : 'Confidence'}</span>
        </h2>
        {BASIC_FIELDS.map((field) => (
          <Value key={field} label={LABELS[field]} verdict={resume.basics[field]} />
        ))}
      </section>
      {HISTORIES.filter((history) => resume[history].length > 0).map((history) => (
        <section key={history}>
          <h2>{HEADINGS[history]}</h2>
          {resume[history].map((entry, index) => (
            <article key={index}>
              {ENTRY_FIELDS[history].map((field) => (
                <Value key={field} label={LABELS[field]} verdict={entry[field]} />
              ))}
              {entry.bullets.map((bullet, i) => (
                <Value key={i} label={i === 0 ? 'Description' : ''} verdict={bullet} />
              ))}
            </article>
          ))}
        </section>
      ))}
      {LISTS.filter((list) => resume[list].length > 0).map((list) => (
        <section key={list}>
          <h2>{HEADINGS[list]}</h2>
          {resume[list].map((item) => (
            <Value key={item.value} verdict={item} />
          ))}
        </section>
      ))}
    </>
  );
}
