import { countryCodeOf } from '../countries';
import { PRESENT } from '../dates';
import type { Claim, Resume } from '../schema';
import { singleSpaced } from '../text';

type JsonResume = Record<'work' | 'education' | 'skills' | 'languages' | 'certificates', object[]> & {
  basics: object;
  meta: { department?: string; confidence: Record<string, number> };
};

/** A resume as https://jsonresume.org/schema, with each value's probability under `meta.confidence`. */
export function toJsonResume({
  basics,
  work,
  education,
  skills,
  languages,
  certifications,
}: Resume<Claim>): JsonResume {
  const confidence: Record<string, number> = {};

  /** The values of `verdicts`, with their confidence noted under `path`. */
  function values(path: string, verdicts: Record<string, Claim | undefined>): Record<string, string> {
    const stated: Record<string, string> = {};
    for (const [key, verdict] of Object.entries(verdicts)) {
      if (!verdict) continue;
      if (verdict.confidence !== undefined) confidence[`${path}.${key}`] = verdict.confidence;
      const ongoing = key === 'endDate' && verdict.value === PRESENT;
      if (!ongoing) stated[key] = verdict.value;
    }
    return stated;
  }

  const { name, headline: label, email, phone, website: url, summary } = basics;
  const { street: address, city, region, postalCode, country } = basics;
  const code = country && countryCodeOf(country.value);
  const profiles = Object.entries({ LinkedIn: basics.linkedin, GitHub: basics.github }).filter(([, link]) => link);
  return {
    basics: {
      ...values('basics', { name, label, email, phone, url, summary }),
      location: values('basics.location', {
        address,
        city,
        region,
        postalCode,
        countryCode: code && country ? { ...country, value: code } : undefined,
      }),
      profiles: profiles.map(([network, link], i) => ({ network, ...values(`basics.profiles.${i}`, { url: link }) })),
    },
    work: work.map(({ company, title, location, start, end, bullets }, i) => ({
      ...values(`work.${i}`, { name: company, position: title, location, startDate: start, endDate: end }),
      highlights: bullets.map((bullet) => bullet.value),
    })),
    education: education.map(({ institution, degree, subject, grade, start, end }, i) =>
      values(`education.${i}`, {
        institution,
        studyType: degree,
        area: subject,
        score: grade,
        startDate: start,
        endDate: end,
      }),
    ),
    skills: skills.map((skill, i) => {
      const written = singleSpaced(skill.source?.text ?? skill.value);
      return { ...values(`skills.${i}`, { name: skill }), ...(written !== skill.value && { keywords: [written] }) };
    }),
    languages: languages.map((language, i) => values(`languages.${i}`, { language })),
    certificates: certifications.map((each, i) => values(`certificates.${i}`, { name: each })),
    meta: { ...values('meta', { department: basics.department }), confidence },
  };
}
