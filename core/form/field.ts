import { z } from 'zod';

const KINDS = [
  'text',
  'textarea',
  'editor',
  'select',
  'combobox',
  'spinbutton',
  'tags',
  'checkbox',
  /** A group of radio buttons or tick boxes. */
  'question',
  'file',
  /** A text box that holds a value and cannot be changed. It may tell whose record the form is. */
  'locked',
] as const;

/** What the page says about one control. */
export const fieldSchema = z.object({
  /** It stays the same when the page renders the control anew. */
  id: z.int(),
  kind: z.enum(KINDS),
  type: z.string(),
  /** The label that the markup gives it. */
  label: z.string(),
  /** The text that stands next to it. */
  nearby: z.string(),
  /** Its placeholder, or a list's prompt. */
  hint: z.string(),
  /** Its name, id and the like, which are meant for programs. */
  names: z.array(z.string()),
  autocomplete: z.string(),
  /** The headings and legends that it stands under, the nearest first. */
  captions: z.array(z.string()),
  /** Which of the page's forms it is in, or -1. */
  form: z.int(),
  /** What it shows. Empty for a prompt. */
  value: z.string(),
  /** A list's first option, which it shows whether or not anyone chose it. */
  preset: z.string().optional(),
  /** Whether the person has changed it since the toolbar button was first clicked. */
  isEdited: z.boolean(),
  isRequired: z.boolean(),
  options: z.array(z.string()),
  maxLength: z.int().optional(),
  pattern: z.string(),
  accept: z.string(),
});

/** A button that may add a row to a list of jobs or degrees. */
const adderSchema = fieldSchema.pick({ id: true, label: true, names: true, captions: true }).extend({
  /** The text of its list, where saved rows stand as prose. */
  listed: z.string(),
  /** The field before it. */
  after: z.int().optional(),
});

export const scanSchema = z.object({
  url: z.string(),
  origin: z.string(),
  fields: z.array(fieldSchema),
  adders: z.array(adderSchema),
  /** The origins of the frames that could hold a form. */
  frames: z.array(z.string()),
});

export const resultSchema = z.object({
  problem: z.enum(['refused', 'noReaction', 'noOption', 'changed', 'needsUpload']).optional(),
  /** The options that were picked. */
  picked: z.array(z.string()).optional(),
});

export type Field = z.infer<typeof fieldSchema>;
export type Kind = Field['kind'];
export type Adder = z.infer<typeof adderSchema>;
export type Scan = z.infer<typeof scanSchema>;
export type Result = z.infer<typeof resultSchema>;

export const takesLines = ({ kind }: Field): boolean => kind === 'textarea' || kind === 'editor';

/** How to tell the right option in a list. */
export interface Choice {
  /** What it may be called, the best first. */
  names: string[];
  /** What to type into a search, in turn. */
  queries: string[];
  /** The names of each place that it lies in, the smallest first. With an empty list, any addition will do. */
  within?: string[][];
  /** What else an option may add to the name. */
  remarks?: string[];
}

/** One value for one field. It is all that a page learns of the resume. */
export interface Step {
  field: number;
  /** What the field held when the step was planned. If that has changed, the step is dropped. */
  was: string;
  text: string;
  /** One for each option to pick. */
  choices: Choice[];
  isDoubtful: boolean;
  file?: { name: string; type: string; base64: string };
}
