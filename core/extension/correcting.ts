import { z } from 'zod';
import { createLocator } from '../ensemble/ground/locate';
import { withEdit, withEntry } from '../resume/corrections/corrections';
import { itemPlace } from '../resume/corrections/sheet';
import { claimOf } from '../resume/corrections/typed';
import { type Job, textLinesOf } from './job';
import { changeJob } from './profiles';
import { claimSchema, fieldSchema, heldEntrySchema } from './stored-schemas';

const target = z.object({ jobId: z.string(), within: heldEntrySchema.optional() });

/** An `edit` sets a value, removes it with `null`, or without a claim gives it back to the vote. */
export const correctionSchema = target.extend({
  edit: z.object({ place: z.string(), claim: claimSchema.nullish() }).optional(),
});

/** Without a place, the text is a new item of a list. */
export const typingSchema = target.extend({
  field: fieldSchema,
  place: z.string().optional(),
  text: z.string().trim().min(1),
  near: z.int().optional(),
});

export type Correction = z.infer<typeof correctionSchema>;
export type Typing = z.infer<typeof typingSchema>;

function corrected(job: Job, { within, edit }: Omit<Correction, 'jobId'>): Job {
  const held = within ? withEntry(job.corrections, within) : job.corrections;
  return { ...job, corrections: edit ? withEdit(held, edit.place, edit.claim) : held };
}

export async function correct({ jobId, ...correction }: Correction): Promise<void> {
  await changeJob(jobId, (job) => corrected(job, correction));
}

/** Resolves to the value's place. */
export async function correctByTyping({ jobId, within, field, place = '', text, near }: Typing): Promise<string> {
  await changeJob(jobId, (job) => {
    const claim = claimOf(field, text, { lines: textLinesOf(job), locate: createLocator(job.document), near });
    // A new item goes by its words alone, so that it cannot take the place of a point that starts on the same line.
    place ||= itemPlace(field, { value: claim.value }, within);
    return corrected(job, { within, edit: { place, claim } });
  });
  return place;
}
