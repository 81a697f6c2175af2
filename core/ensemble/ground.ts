import { DEPARTMENTS } from '../resume/departments';
import { findEmails } from '../resume/emails';
import { findPhones, normalisePhone } from '../resume/phones';
import type { Claim, Source } from '../resume/schema';
import { foldSkill } from '../resume/skills';
import { singleSpaced, squash } from '../resume/text';
import type { Ballot } from './ballot';
import { groundEntry } from './ground-entry';
import { find, type Scope } from './locate';
import type { Topic } from './prompts';
import { parseReply, replies } from './replies';

/** Turns a model's reply into a ballot. Every value is the document's own words; one that is not there abstains. */
export function ground(topic: Topic, reply: string, scope: Scope): Ballot {
  switch (topic) {
    case 'contact': {
      const { name, email, phone } = parseReply(reply, replies.contact);
      return {
        basics: {
          name: claimOf(name, scope, asName),
          email: claimOf(email, scope, (source) => widened(source, scope, findEmails, (text) => text)),
          phone: claimOf(phone, scope, (source) => widened(source, scope, findPhones, normalisePhone)),
        },
      };
    }
    case 'department': {
      const { department } = parseReply(reply, replies.department);
      const value = DEPARTMENTS.find((known) => squash(known) === squash(department ?? ''));
      return { basics: { department: value && { value } } };
    }
    case 'skills': {
      const asSkill = (source: Source): Claim => ({ value: foldSkill(source.text), source });
      return {
        skills: groundList(parseReply(reply, replies.skills).skills, (skill) => claimOf(skill, scope, asSkill)),
      };
    }
    case 'work':
      return { work: groundList(parseReply(reply, replies.work).work, (entry) => groundEntry('work', entry, scope)) };
    case 'education':
      return {
        education: groundList(parseReply(reply, replies.education).education, (entry) =>
          groundEntry('education', entry, scope),
        ),
      };
  }
}

/** An empty list is a vote that there is nothing. A list of which nothing can be found is no vote at all. */
function groundList<T, U extends object>(
  items: (T | undefined)[],
  groundItem: (item: T) => U | null | undefined,
): U[] | undefined {
  const grounded = items.flatMap((item) => (item === undefined ? [] : (groundItem(item) ?? [])));
  // A small model in a loop repeats itself.
  const distinct = new Map(grounded.map((item) => [JSON.stringify({ ...item, bullets: [] }), item]));
  return items.length > 0 && grounded.length === 0 ? undefined : [...distinct.values()];
}

function claimOf(
  text: string | null | undefined,
  scope: Scope,
  read: (source: Source) => Claim | undefined,
): Claim | null | undefined {
  return text ? find(text, scope).map(read).find(Boolean) : text === null ? null : undefined;
}

/** The same letters in an email address or a link are not the name. */
function asName(source: Source): Claim | undefined {
  const isName = !/[\d@_/]|^\P{Lu}*\p{Ll}[.-]\p{Ll}\P{Lu}*$/u.test(source.text) && !/^\p{Ll}+$/u.test(source.text);
  return isName ? { value: singleSpaced(source.text), source } : undefined;
}

/** A part of an address or a number stands for the whole of it. */
function widened(
  { line, column, text: part }: Source,
  { document }: Scope,
  findAll: (line: string) => string[],
  normalise: (text: string) => string,
): Claim | undefined {
  const lineText = document.lines[line]?.text ?? '';
  const source = findAll(lineText)
    .map((text) => ({ line, column: lineText.indexOf(text), text }))
    .find((whole) => whole.column < column + part.length && column < whole.column + whole.text.length);
  return source && { value: normalise(source.text), source };
}
