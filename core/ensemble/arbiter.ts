import { z } from 'zod';
import { findEmails } from '../resume/emails';
import { findLinks } from '../resume/links';
import { findPhones } from '../resume/phones';
import { ENTRY_FIELDS, type History } from '../resume/schema';
import { squash } from '../resume/text';
import { ModelError } from './ask/failure';
import { each, nullable, object } from './ask/json-schema';
import { numbered, type Prompt } from './ask/prompts';
import { groundEntry } from './ground/entries';
import type { Scope } from './ground/locate';
import { entryReplies, parseJson } from './ground/replies';
import type { Alignment } from './vote/align';
import type { EntryBallot } from './vote/ballot';

export interface Dispute {
  history: History;
  alignment: Alignment;
  /** Every reading of the candidate's name and phone number. */
  names: string[];
  phones: string[];
}

/** What the arbiter is asked about one disputed entry, and how its reply is read. `null` is a ruling that there is no such entry. */
export function caseFor(
  { history, alignment, names, phones }: Dispute,
  whole: Scope,
): { prompt: Prompt; read: (reply: string) => EntryBallot | null } {
  const fields = ENTRY_FIELDS[history];
  const { hide, restore } = masking(names, phones);
  const passages = alignment.lines.map((line) => ({
    line,
    text: hide(whole.document.lines[line]?.text ?? ''),
    opensEntry: false,
  }));
  const opinions = alignment.casts.map(({ weight, choice }) => {
    const values =
      choice && Object.fromEntries(fields.map((field) => [field, choice[field] ? hide(choice[field].value) : null]));
    return `weight ${weight}: ${values ? JSON.stringify(values) : 'no such entry'}`;
  });
  const text = [
    `Resume:\n${numbered(passages)}`,
    `Readers disagree about this ${history === 'work' ? 'job' : 'degree'}:\n${opinions.join('\n')}`,
    `Say whether the lines state it, and give its fields. Copy words exactly; null if not stated.\nJSON: {"exists","entry":{${fields.map((field) => `"${field}"`).join()}}}`,
  ].join('\n\n');
  const schema = object({ exists: { type: 'boolean' }, entry: object(each(fields, nullable('string'))) });

  function read(reply: string): EntryBallot | null {
    const { exists, entry } = parseJson(
      restore(reply),
      z.object({ exists: z.boolean(), entry: entryReplies[history].nullish() }),
    );
    if (!exists) return null;
    const ruling = entry && groundEntry(history, entry, { ...whole, lines: new Set(alignment.lines) });
    if (!ruling) throw new ModelError("Its answer was not in the resume's words. Check the disputed entries yourself.");
    return ruling;
  }
  return { prompt: { name: 'ruling', text, schema, maxTokens: 300 }, read };
}

/** Puts placeholders for the name, for addresses and for phone numbers, and takes them out again. */
function masking(
  names: string[],
  phones: string[],
): { hide: (text: string) => string; restore: (json: string) => string } {
  const nameWords = names.flatMap((name) => name.match(/\p{L}{2,}/gu) ?? []).map(squash);
  const numbers = phones.map((phone) => phone.replace(/\D/g, ''));
  const isPrivate = (word: string): boolean =>
    /\d/.test(word)
      ? !/^(?:19|20)\d\d$/.test(word) && word.length > 2 && numbers.some((number) => number.includes(word))
      : nameWords.some((part) => (part.length > 3 ? squash(word).includes(part) : squash(word) === part));
  const secrets: string[] = [];
  // The placeholder has no letters and no long number, so no later step takes it for a secret.
  const placeholder = (secret: string): string =>
    `<#${secrets.includes(secret) ? secrets.indexOf(secret) : secrets.push(secret) - 1}>`;
  return {
    hide: (text) =>
      [...findEmails(text), ...findLinks(text), ...findPhones(text)]
        .reduce((rest, secret) => rest.replaceAll(secret, placeholder(secret)), text)
        .replace(/\p{L}+|\d+/gu, (word) => (isPrivate(word) ? placeholder(word) : word)),
    restore: (json) =>
      json.replace(/<#(\d+)>/g, (_, index: string) => JSON.stringify(secrets[Number(index)] ?? '').slice(1, -1)),
  };
}
