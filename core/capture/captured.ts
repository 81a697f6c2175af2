import { z } from 'zod';

/** What a page gave when it was asked for its resume. */
export const capturedSchema = z.discriminatedUnion('kind', [
  // Messages are JSON, which has no bytes.
  z.object({ kind: z.literal('file'), name: z.string(), base64: z.base64() }),
  z.object({ kind: z.literal('text'), text: z.string() }),
  // A file that the page itself may not read. The worker can, given permission for its host.
  z.object({ kind: z.literal('elsewhere'), url: z.url({ protocol: /^https?$/ }) }),
  z.object({ kind: z.literal('nothing') }),
]);

export type Captured = z.infer<typeof capturedSchema>;
