import { z } from 'zod';
import { ROUTES } from './routes';

/** Something in a page that may be its resume. It has its text, or an address to fetch it from, or is a chosen file. */
export const candidateSchema = z.object({
  route: z.enum(ROUTES),
  /** Tells it from the others, also at the next click. */
  key: z.string(),
  /** The words that the page has for it. */
  label: z.string(),
  /** What stands around it, such as the rest of its row. */
  context: z.string(),
  url: z.url({ protocol: /^(?:https?|blob|data|file)$/ }).optional(),
  text: z.string().optional(),
});

export type Candidate = z.infer<typeof candidateSchema>;

/** A file as it travels in a message, which is JSON and has no bytes. */
export const sentFileSchema = z.object({ name: z.string(), base64: z.string() });

export type SentFile = z.infer<typeof sentFileSchema>;
