import { z } from 'zod';
import type { EntryField, History } from '../../resume/schema';
import { ModelError } from '../ask/failure';
import { SEGMENT_TOPICS, type SegmentTopic, type Topic } from '../ask/questions';

/** `null` says that there is no such value. `undefined`, which is what a wrong type becomes, says nothing. */
type Said = string | null | undefined;

export interface Range {
  from?: number | null;
  to?: number | null;
}

export type EntryReply = Partial<Record<EntryField, Said>> & Range & { description?: Said[] };

/** Any question's reply, in one shape. */
export interface Reply extends Partial<Record<'name' | 'email' | 'phone' | 'department', Said>> {
  skills?: Said[];
  work?: (EntryReply | undefined)[];
  education?: (EntryReply | undefined)[];
  misplaced?: ((Range & { kind: SegmentTopic }) | undefined)[];
}

/** Models say "nothing" in many ways, and write a year as a number. */
const text = z
  .union([z.string(), z.number().transform(String)])
  .transform((value) =>
    /^(?:n\/?a|none|null|unknown|not (?:stated|specified)|-)?$/i.test(value.trim()) ? null : value.trim(),
  )
  .nullable()
  .default(null)
  .optional()
  .catch(undefined);

const lineNumber = z
  .union([z.int(), z.string().regex(/^\d+$/).transform(Number)])
  .nullable()
  .optional()
  .catch(undefined);

/** One bad item costs that item alone, and one bad list that list. */
function listOf<T>(item: z.ZodType<T>, separator?: RegExp): z.ZodType<(T | undefined)[] | undefined> {
  const asList = (value: unknown): unknown => (separator && typeof value === 'string' ? value.split(separator) : value);
  return z.preprocess(asList, z.array(item.optional().catch(undefined)).optional().catch(undefined));
}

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

/** A reply that lacks one of these keys has some other shape, and has not said that there is no such value. */
const stated = z
  .unknown()
  .optional()
  .transform((value) => (value === undefined ? undefined : text.parse(value)));
const contact = { name: stated, email: stated, phone: stated };
const skills = listOf(text, /[,;]/);
const paperDates = { start_date: text, end_date: text };
const withDates = <T extends { start_date?: Said; end_date?: Said }>({ start_date, end_date, ...rest }: T) => ({
  ...rest,
  start: start_date,
  end: end_date,
});

const SHAPES = {
  contact,
  skills: { skills },
  work: { work: listOf(entryReplies.work) },
  education: { education: listOf(entryReplies.education) },
  rest: {
    department: text,
    misplaced: listOf(z.object({ kind: z.enum(SEGMENT_TOPICS), from: lineNumber, to: lineNumber })),
  },
  all: {
    ...contact,
    department: text,
    skills,
    experience: listOf(
      z
        .object({ title: text, company: text, location: text, ...paperDates, description: listOf(text, /\n/) })
        .transform(withDates),
    ),
    education: listOf(
      z
        .object({ degree: text, field_of_study: text, institution: text, ...paperDates })
        .transform(({ field_of_study, ...rest }) => withDates({ ...rest, subject: field_of_study })),
    ),
  },
};

const NOT_JSON = 'The reply was not the JSON that was asked for. Check that the gateway enforces JSON schemas.';

/** The JSON object in a reply, which may stand in a code fence or after the model's thoughts. */
export function parseJson<T>(reply: string, schema: z.ZodType<T>): T {
  const answer = reply.slice(reply.lastIndexOf('</think>') + 1);
  try {
    return schema.parse(JSON.parse(answer.slice(answer.indexOf('{'), answer.lastIndexOf('}') + 1)));
  } catch {
    throw new ModelError(NOT_JSON);
  }
}

/** A reply with nothing usable under the keys that were asked for answers some other question, and is refused. */
export function parseReply(topic: Topic, reply: string): Reply {
  const json = parseJson(reply, z.record(z.string(), z.unknown()));
  const parsed: Reply & { experience?: Reply['work'] } = z.object(SHAPES[topic]).parse(json);
  if (!Object.entries(parsed).some(([key, value]) => key in json && value !== undefined))
    throw new ModelError(NOT_JSON);
  return { ...parsed, work: parsed.work ?? parsed.experience };
}
