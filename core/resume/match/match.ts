import { distinctBy } from '../distinct';
import { yearsOfExperience } from '../experience';
import type { Claim, Resume, Source } from '../schema';
import { usualNameOf } from '../skills';
import { findMentions, type IsSkill, keyOfSkill } from './mentions';
import { demandsIn, namesAskedIn, type YearsAsked, yearsAskedIn } from './vacancy';

export interface SkillMatch {
  skill: string;
  /** In the resume's lists, only in its other text, or nowhere. */
  status: 'listed' | 'mentioned' | 'absent';
  /** Where the job description asks for it. */
  asked: Source;
  /** Where the resume has it. A skill that a person added may be nowhere in its text. */
  found?: Source;
}

/** Facts for a person to weigh. There is no score, on purpose: a score gets used to rank and to reject. */
export interface Match {
  /** In the job description's order. */
  skills: SkillMatch[];
  years: number;
  yearsAsked: YearsAsked[];
}

interface Candidate {
  resume: Resume<Claim>;
  lines: string[];
}

export function matchJob(description: string[], { resume, lines }: Candidate, isInVocabulary: IsSkill): Match {
  const items = [...resume.certifications, ...resume.languages, ...resume.skills];
  const listed = new Map(items.map((item) => [keyOfSkill(item.value), item]));
  const demands = demandsIn(description);
  const known = new Set([...listed.keys(), ...namesAskedIn(demands).map(keyOfSkill)]);
  const isSkill: IsSkill = (phrase) =>
    usualNameOf(phrase) !== undefined || known.has(keyOfSkill(phrase)) || isInVocabulary(phrase);
  const asked = distinctBy(findMentions(demands, isSkill), ({ skill }) => keyOfSkill(skill));
  const wanted = new Set(asked.map(({ skill }) => keyOfSkill(skill)));
  // "React Native" is no mention of "React", though "Advanced Excel" is one of "Excel".
  const mentionsIn = (texts: string[]): Map<string, Source> =>
    new Map(
      findMentions(texts, (phrase) => usualNameOf(phrase) !== undefined || wanted.has(keyOfSkill(phrase)))
        .toReversed()
        .map(({ skill, source }) => [keyOfSkill(skill), source]),
    );
  const [inItems, inText] = [mentionsIn(items.map(({ value }) => value)), mentionsIn(lines)];

  const skills = asked.map(({ skill, source }): SkillMatch => {
    const key = keyOfSkill(skill);
    const item = listed.get(key) ?? items[inItems.get(key)?.line ?? -1];
    const found = item ? item.source : inText.get(key);
    return { skill, status: item ? 'listed' : found ? 'mentioned' : 'absent', asked: source, found };
  });
  return { skills, years: yearsOfExperience(resume.work), yearsAsked: yearsAskedIn(demands) };
}
