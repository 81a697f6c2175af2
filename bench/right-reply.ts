import type { Question } from '../core/ensemble/ask/questions';
import { PRESENT } from '../core/resume/dates';
import { toPaper } from '../core/resume/export/paper';
import { type Claim, type Entry, ENTRY_FIELDS, type History, linesOf, type Resume } from '../core/resume/schema';
import { singleSpaced } from '../core/resume/text';

/** What a model should reply to a question, given the resume's values with their places. */
export function rightReply({ topic, lines }: Question, resume: Resume<Claim>): object {
  const isShown = (claim?: Claim): claim is Claim => claim?.source !== undefined && lines.has(claim.source.line);
  const words = (claim?: Claim): string | null =>
    isShown(claim) ? (claim.value === PRESENT ? PRESENT : singleSpaced(claim.source?.text ?? '')) : null;
  const fieldsOf = (history: History, entry: Entry<Claim>): object =>
    Object.fromEntries(ENTRY_FIELDS[history].map((field) => [field, words(entry[field])]));
  const shown = (history: History): Entry<Claim>[] =>
    resume[history].filter((entry) => isShown(entry.title ?? entry.degree ?? entry.company ?? entry.institution));
  const { name, email, phone, department } = resume.basics;
  switch (topic) {
    case 'contact':
      return { name: words(name), email: words(email), phone: words(phone) };
    case 'skills':
      return { skills: resume.skills.filter(isShown).map(words) };
    case 'work':
      return {
        work: shown('work').map((job) => {
          const described = job.bullets.filter(isShown).flatMap(({ source }) => (source ? linesOf(source) : []));
          return {
            ...fieldsOf('work', job),
            from: described.length > 0 ? Math.min(...described) + 1 : null,
            to: described.length > 0 ? Math.max(...described) + 1 : null,
          };
        }),
      };
    case 'education':
      return { education: shown('education').map((course) => fieldsOf('education', course)) };
    case 'rest':
      return { department: department?.value.toLowerCase(), misplaced: [] };
    case 'all':
      return { ...toPaper(resume), department: department?.value.toLowerCase() };
  }
}
