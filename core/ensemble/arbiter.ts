import { z } from 'zod';
import { ENTRY_FIELDS, type History } from '../resume/schema';
import { linesOf, type Readings } from './align';
import type { EntryBallot } from './ballot';
import { groundEntry } from './ground-entry';
import { each, type JsonSchema, nullable, object } from './json-schema';
import type { Scope } from './locate';
import { numbered } from './prompts';
import { entryReplies, ModelError, parseReply } from './replies';

export interface Dispute {
  history: History;
  readings: Readings;
  /** The candidate's name and contact details as the document writes them. The arbiter never sees them. */
  secrets: string[];
}

/** Has the arbiter read one disputed entry. The result is `null` where it finds no such entry. */
export async function arbitrate(
  { history, readings, secrets }: Dispute,
  { document, locate }: Omit<Scope, 'lines'>,
  ask: (prompt: string, schema: JsonSchema) => Promise<string>,
): Promise<EntryBallot | null> {
  const fields = ENTRY_FIELDS[history];
  const lines = linesOf(history, readings);
  const opinions = readings.map(({ voter, choice }) => {
    const values = choice && Object.fromEntries(fields.map((field) => [field, choice[field]?.value ?? null]));
    return `weight ${voter.weight}: ${values ? JSON.stringify(values) : 'no such entry'}`;
  });
  const prompt = [
    `Lines of a resume:\n${numbered(document, lines)}`,
    `Readers disagree about this ${history === 'work' ? 'job' : 'degree'}:\n${opinions.join('\n')}`,
    'Say whether the lines state it, and give its fields. Copy the words exactly, and use null for what is not stated.',
  ].join('\n\n');
  const schema = object({ exists: { type: 'boolean' }, entry: object(each(fields, nullable('string'))) });

  const reply = await ask(
    secrets.reduce((text, secret, i) => text.replaceAll(secret, `<private ${i}>`), prompt),
    schema,
  );
  const restored = reply.replace(/<private (\d+)>/g, (_, i: string) =>
    JSON.stringify(secrets[Number(i)] ?? '').slice(1, -1),
  );
  const { exists, entry } = parseReply(
    restored,
    z.object({ exists: z.boolean(), entry: entryReplies[history].nullish() }),
  );
  const ruling = exists ? entry && groundEntry(history, entry, { document, locate, lines }) : null;
  if (exists && !ruling) throw new ModelError("Its answer was not in the resume's words, so the weighted vote stands.");
  return ruling ?? null;
}
