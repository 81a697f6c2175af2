import { z } from 'zod';

/** Something in a page that may be its resume. */
export const candidateSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('file'), url: z.url() }),
  z.object({ kind: z.literal('text'), text: z.string() }),
]);

export type Candidate = z.infer<typeof candidateSchema>;
