import { PRESENT } from '../../resume/dates';
import { yearsOfExperience } from '../../resume/experience';
import { bareName, splitName } from '../../resume/names';
import type { Consensus, Entry, Verdict } from '../../resume/schema';
import { type Field, takesLines } from '../field';
import type { Part, Slot } from '../match/slots';
import { TICKED } from '../options';
import { type Answer, listed, OFFERED_BELOW, plainly } from './answer';
import { dateAnswer } from './dates';
import { degreeAnswer, highestOf, isUnfinished } from './degrees';
import { diallingCode, phoneNumber } from './phones';
import { entryPlace, placeAnswers } from './places';

/** All that a form can be filled from. */
export interface Candidate {
  resume: Consensus;
  text: string;
  /** A resume that was read from a page's text has no file. */
  file?: { name: string; type: string };
}

const certain = (text?: string): Answer | undefined =>
  text ? { spellings: [text], choices: [], confidence: 1 } : undefined;

export function slotAnswers({ resume, text, file }: Candidate): Partial<Record<Slot, Answer>> {
  const { basics, work, education } = resume;
  const name = basics.name && splitName(basics.name.value);
  const namePart = (part?: string): Answer | undefined => plainly(basics.name, part ?? '');
  const current = work.find(({ end }) => end?.value === PRESENT);
  const latest = current ?? work.toSorted((a, b) => (b.end?.value ?? '').localeCompare(a.end?.value ?? ''))[0];
  const highest = highestOf(education);
  const dated = work.find(({ start, end }) => start && end);
  return {
    fullName: namePart(basics.name && bareName(basics.name.value)),
    firstName: namePart(name?.first),
    middleName: namePart(name?.middle),
    lastName: namePart(name?.last),
    email: plainly(basics.email),
    phone: phoneNumber(basics.phone, false),
    phoneCountry: diallingCode(basics.phone),
    street: plainly(basics.street),
    postalCode: plainly(basics.postalCode),
    ...placeAnswers(basics),
    linkedin: plainly(basics.linkedin),
    github: plainly(basics.github),
    website: plainly(basics.website),
    headline: plainly(basics.headline ?? current?.title),
    summary: plainly(basics.summary),
    department: plainly(basics.department),
    skills: listed(resume.skills),
    languages: listed(resume.languages),
    certifications: listed(resume.certifications),
    yearsOfExperience: plainly(dated?.start, String(Math.floor(yearsOfExperience(work)))),
    currentCompany: plainly(current?.company),
    currentTitle: plainly(current?.title),
    lastCompany: plainly(latest?.company),
    lastTitle: plainly(latest?.title),
    school: plainly(highest?.institution),
    highestDegree: attainedDegree(highest),
    major: plainly(highest?.subject),
    gpa: gradeAnswer(highest?.grade),
    graduationYear: plainly(highest?.end, /^\d{4}/.exec(highest?.end?.value ?? '')?.[0] ?? ''),
    resumeFile: certain(file?.name),
    resumeText: certain(text),
  };
}

export function partAnswer(entry: Entry<Verdict>, part: Part, field: Field): Answer | undefined {
  switch (part) {
    case 'company':
    case 'title':
    case 'institution':
    case 'subject':
      return plainly(entry[part]);
    case 'degree':
      return degreeAnswer(entry);
    case 'grade':
      return gradeAnswer(entry.grade);
    case 'location':
    case 'city':
      return entryPlace(entry.location, part);
    case 'description':
      return listed(entry.bullets, (lines) => lines.join(takesLines(field) ? '\n' : '; '));
    case 'current':
      return entry.end?.value === PRESENT ? plainly(entry.end, TICKED) : undefined;
    default:
      return dateAnswer(entry[part.startsWith('start') ? 'start' : 'end'], part.replace(/start|end/, ''), field);
  }
}

/** A degree that is still being studied for is not yet the highest that someone holds, so it is marked. */
function attainedDegree(entry?: Entry<Verdict>): Answer | undefined {
  const answer = entry && degreeAnswer(entry);
  return answer && isUnfinished(entry) ? { ...answer, confidence: Math.min(answer.confidence, OFFERED_BELOW) } : answer;
}

/** A box for a number takes "3.7" from "3.7/4.0". */
function gradeAnswer(grade?: Verdict): Answer | undefined {
  const answer = plainly(grade, grade?.value.replace(/^c?gpa:? */i, ''));
  const number = /\d+(?:[.,]\d+)?/.exec(grade?.value ?? '')?.[0].replace(',', '.');
  return answer && number ? { ...answer, spellings: [...answer.spellings, number] } : answer;
}
