import { z } from 'zod';
import { createLocator } from '../ensemble/ground/locate';
import { withEdit, withEntry } from '../resume/corrections/corrections';
import { itemPlace } from '../resume/corrections/sheet';
import { claimOf } from '../resume/corrections/typed';
import { textLinesOf } from './job';
import { updateJob } from './job-store';
import { requireJob, syncProfile } from './profiles';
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

export async function correct({ jobId, within, edit }: Correction): Promise<void> {
  await requireJob(jobId);
  const job = await updateJob(jobId, (stored) => {
    if (!stored) return null;
    const held = within ? withEntry(stored.corrections, within) : stored.corrections;
    return { ...stored, corrections: edit ? withEdit(held, edit.place, edit.claim) : held };
  });
  await syncProfile(job);
}

/** Resolves to the value's place. */
export async function correctByTyping({ jobId, within, field, place, text, near }: Typing): Promise<string> {
  const job = await requireJob(jobId);
  const claim = claimOf(field, text, { lines: textLinesOf(job), locate: createLocator(job.document), near });
  // A new item goes by its words alone, so that it cannot take the place of a point that starts on the same line.
  const edit = { place: place ?? itemPlace(field, { value: claim.value }, within), claim };
  await correct({ jobId, within, edit });
  return edit.place;
}
