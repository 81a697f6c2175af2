import { departmentNamed } from '../../resume/departments';
import { findEmails } from '../../resume/emails';
import { bareName } from '../../resume/names';
import { findPhones, normalisePhone } from '../../resume/phones';
import { type Claim, overlap, type Source } from '../../resume/schema';
import { foldSkill } from '../../resume/skills';
import { placesIn } from '../../resume/text';
import type { Ballot } from '../vote/ballot';
import { groundEntries, linesIn } from './entries';
import { find, type Scope } from './locate';
import type { Reply } from './replies';

/** A true value is found at one of its first few places. Trying each can mean a search of its whole line. */
const MOST_PLACES = 50;

/** Turns a model's reply into a ballot. Every value is the document's own words, and one that is not there abstains. */
export function ground(reply: Reply, scope: Scope): Ballot {
  const department = departmentNamed(reply.department ?? '');
  const asSkill = (source: Source): Claim => ({ value: foldSkill(source.text), source });
  const skills = reply.skills?.flatMap((skill) => claimOf(skill, scope, asSkill) ?? []);
  const [work, education] = [
    groundEntries('work', reply.work, scope),
    groundEntries('education', reply.education, scope),
  ];
  return {
    basics: {
      name: claimOf(reply.name, scope, asName),
      email: claimOf(reply.email, scope, (source) => widened(source, scope, findEmails, (text) => text)),
      phone: claimOf(reply.phone, scope, (source) => widened(source, scope, findPhones, normalisePhone)),
      department: department && { value: department },
    },
    skills: unlessLost(skills, reply.skills),
    work: unlessLost(work, reply.work),
    education: unlessLost(education, reply.education),
    misplaced: reply.misplaced?.flatMap((range) =>
      range ? { topic: range.kind, lines: linesIn(range, scope) ?? [] } : [],
    ),
  };
}

/** Where a reply that could be read still has no vote, in words for the user. */
export function flawsOf(reply: Reply, ballot: Ballot): string[] {
  const lostList = (['skills', 'work', 'education'] as const).some((list) => reply[list] && !ballot[list]);
  const lostValue = (['name', 'email', 'phone'] as const).some((field) => reply[field] && !ballot.basics[field]);
  const lostLines =
    reply.work?.some((job) => typeof job?.from === 'number') && ballot.work?.some(({ described }) => !described);
  return [
    ...(lostList || lostValue ? ['Some answers were not in the resume, and did not count.'] : []),
    ...(lostLines ? ['Some line numbers were not in its text, and did not count.'] : []),
  ].map((flaw) => `${flaw} A larger or a fine-tuned model does better.`);
}

/** An empty list is a vote that there is nothing. A list of which nothing can be found is no vote at all. */
function unlessLost<T>(grounded: T[] | undefined, said: unknown[] | undefined): T[] | undefined {
  return grounded?.length === 0 && said?.some((item) => item !== null) ? undefined : grounded;
}

function claimOf(
  text: string | null | undefined,
  scope: Scope,
  read: (source: Source) => Claim | undefined,
): Claim | null | undefined {
  if (typeof text !== 'string') return text;
  return find(text, scope)
    .slice(0, MOST_PLACES)
    .reduce<Claim | undefined>((claim, source) => claim ?? read(source), undefined);
}

/** The same letters in an email address or a link are not the name. */
function asName(source: Source): Claim | undefined {
  const isName = !/[\d@_/]|^\P{Lu}*\p{Ll}[.-]\p{Ll}\P{Lu}*$/u.test(source.text) && !/^\p{Ll}+$/u.test(source.text);
  return isName ? { value: bareName(source.text), source } : undefined;
}

/** A part of an address or a number stands for the whole of it. */
function widened(
  part: Source,
  { document }: Scope,
  findAll: (line: string) => string[],
  normalise: (text: string) => string,
): Claim | undefined {
  const text = document.lines[part.line]?.text ?? '';
  const source = placesIn(text, findAll(text))
    .map(({ start, end }) => ({ line: part.line, column: start, text: text.slice(start, end) }))
    .find((whole) => overlap(whole, part));
  return source && { value: normalise(source.text), source };
}
