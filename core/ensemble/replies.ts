import { z } from 'zod';
import type { EntryField, History } from '../resume/schema';

/** Models say "nothing" in many ways, and write a year as a number. A value of any other type abstains. */
const text = z
  .union([z.string(), z.number().transform(String)])
  .transform((value) => (/^\s*(?:n\/?a|none|null|unknown|-)?\s*$/i.test(value) ? null : value.trim()))
  .nullable()
  .default(null)
  .optional()
  .catch(undefined);

const lineNumber = z.int().nullable().catch(null);

/** One bad item costs that item alone. */
function listOf<T>(item: z.ZodType<T>): z.ZodType<(T | undefined)[], unknown[]> {
  return z.array(item.optional().catch(undefined));
}

export type EntryReply = Partial<Record<EntryField, string | null>> & { from?: number | null; to?: number | null };

export const entryReplies: Record<History, z.ZodType<EntryReply>> = {
  work: z.object({
    title: text,
    company: text,
    location: text,
    start: text,
    end: text,
    from: lineNumber,
    to: lineNumber,
  }),
  education: z.object({ degree: text, subject: text, institution: text, grade: text, start: text, end: text }),
};

const commaSeparated = z.string().transform((skills): unknown[] => skills.split(/[,;]/));

/** Each request's reply. A reply with none of the keys asked for answers some other question, and is refused. */
export const replies = {
  contact: z
    .looseObject({})
    .refine((reply) => 'name' in reply || 'email' in reply || 'phone' in reply)
    .pipe(z.object({ name: text, email: text, phone: text })),
  department: z.object({ department: z.string().nullable() }),
  skills: z.object({ skills: commaSeparated.or(z.array(z.unknown())).pipe(listOf(text)) }),
  work: z.object({ work: listOf(entryReplies.work) }),
  education: z.object({ education: listOf(entryReplies.education) }),
};

/** A model's failure, in words that name the cause and the cure. */
export class ModelError extends Error {
  override name = 'ModelError';
}

/** Reads the JSON object in a reply, which may stand in a code fence or after a remark. */
export function parseReply<T>(reply: string, schema: z.ZodType<T>): T {
  try {
    return schema.parse(JSON.parse(reply.slice(reply.indexOf('{'), reply.lastIndexOf('}') + 1)));
  } catch (cause) {
    throw new ModelError('The reply was not the JSON that was asked for.', { cause });
  }
}
