import { z } from 'zod';

/** What the page says about one input. A field's id is its index in the scan. */
export const fieldSchema = z.object({
  type: z.string(),
  autocomplete: z.string(),
  label: z.string(),
  name: z.string(),
  /** The heading or legend that the input stands under. */
  section: z.string(),
  value: z.string(),
});

export type Field = z.infer<typeof fieldSchema>;

/** One value to write into one field. */
export interface Step {
  field: number;
  value: string;
}
