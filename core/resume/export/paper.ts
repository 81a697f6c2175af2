import { PRESENT } from '../dates';
import type { Claim, Resume } from '../schema';

const MISSING = 'N/A';

const text = (claim?: Claim): string => claim?.value ?? MISSING;

function paddedDate(claim?: Claim): string {
  return claim && claim.value !== PRESENT ? `${claim.value}-01-01`.slice(0, 10) : text(claim);
}

/** The published method's flat JSON: dates padded to a day, and `N/A` for what is missing. */
export function toPaper({ basics, work, education, skills }: Resume<Claim>): object {
  return {
    name: text(basics.name),
    email: text(basics.email),
    phone: text(basics.phone),
    department: text(basics.department),
    skills: skills.map(text),
    experience: work.map((job) => ({
      title: text(job.title),
      company: text(job.company),
      location: text(job.location),
      start_date: paddedDate(job.start),
      end_date: paddedDate(job.end),
      description: job.bullets.map(text),
    })),
    education: education.map((course) => ({
      degree: text(course.degree),
      field_of_study: text(course.subject),
      institution: text(course.institution),
      start_date: paddedDate(course.start),
      end_date: paddedDate(course.end),
    })),
  };
}
