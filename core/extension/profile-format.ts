import { z } from 'zod';
import { sentFileSchema } from '../capture/candidate';
import type { EncodedFile } from './file-store';
import type { Job } from './job';
import { consensusSchema, correctionsSchema, documentSchema } from './stored-schemas';

/** What every version has, so that a profile can be listed and deleted even by a version that cannot open it. */
export const profileLabelSchema = z.object({ id: z.string(), label: z.string(), savedAt: z.number() });

export type ProfileLabel = z.infer<typeof profileLabelSchema>;

/** A later version must go on opening this one. `test/samples/profile-1.json` holds it to that. */
const profileSchema = profileLabelSchema.extend({
  version: z.literal(1),
  file: sentFileSchema.extend({ type: z.string() }).optional(),
  document: documentSchema,
  resume: consensusSchema,
  models: z.string().array(),
  isCalibrated: z.boolean(),
  corrections: correctionsSchema,
});

export type Profile = z.infer<typeof profileSchema>;

export function toProfile({ id, document, result, corrections }: Job, label: string, file?: EncodedFile): Profile {
  return {
    version: 1,
    id,
    label,
    savedAt: Date.now(),
    file,
    document,
    resume: result.resume,
    models: result.answered,
    isCalibrated: result.isCalibrated,
    corrections,
  };
}

export function fromProfile(stored: unknown): { job: Job; file?: EncodedFile } {
  const { data } = profileSchema.safeParse(stored);
  if (!data)
    throw new Error('This profile is damaged, or from a later version. Update MSLEF, or delete it on the review page.');
  const { id, label, file, document, resume, models, isCalibrated, corrections } = data;
  const job: Job = {
    id,
    fileName: file?.name,
    document,
    settingsId: '',
    hasGateway: models.length > 0,
    result: { resume, answered: models, isCalibrated, waiting: 0, problems: [], isPartial: false },
    replies: {},
    corrections,
    profile: label,
  };
  return { job, file };
}
