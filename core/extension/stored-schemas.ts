/** The parts of a job, for checking those that come in a message or from a saved profile. */
import { z } from 'zod';
import { type Document, FORMATS, HIDDEN_REASONS } from '../document/document';
import type { Corrections, HeldEntry } from '../resume/corrections/corrections';
import { BASIC_FIELDS, type Consensus, ENTRY_FIELDS, HISTORIES, LISTS } from '../resume/schema';

export const claimSchema = z.object({
  value: z.string(),
  source: z.object({ line: z.int().min(0), column: z.int().min(0), text: z.string() }).optional(),
});

const verdict = claimSchema.extend({
  confidence: z.number(),
  votes: z.object({ voter: z.string(), weight: z.number(), value: z.string().nullable() }).array(),
  runnersUp: claimSchema.array(),
  settled: z.boolean(),
  disputed: z.boolean(),
  decidedBy: z.string().optional(),
});

const entryFields = [...ENTRY_FIELDS.work, ...ENTRY_FIELDS.education];
const entry = z.object({
  ...Object.fromEntries(entryFields.map((field) => [field, verdict.optional()])),
  bullets: verdict.array(),
});

export const fieldSchema = z.enum([...BASIC_FIELDS, ...entryFields, ...LISTS, 'bullets']);

export const consensusSchema: z.ZodType<Consensus> = z.object({
  basics: z.partialRecord(z.enum(BASIC_FIELDS), verdict.optional()),
  work: entry.array(),
  education: entry.array(),
  skills: verdict.array(),
  languages: verdict.array(),
  certifications: verdict.array(),
  lostSkills: verdict.array().optional(),
});

export const heldEntrySchema: z.ZodType<HeldEntry> = z.object({
  place: z.string(),
  history: z.enum(HISTORIES),
  entry,
  isRemoved: z.boolean().optional(),
});

export const correctionsSchema: z.ZodType<Corrections> = z.object({
  edits: z.object({ place: z.string(), claim: claimSchema.nullable() }).array(),
  entries: heldEntrySchema.array(),
});

const style = z.object({ size: z.number(), bold: z.boolean(), italic: z.boolean() }).partial();

export const documentSchema: z.ZodType<Document> = z.object({
  format: z.enum(FORMATS),
  lines: style
    .extend({
      text: z.string(),
      styles: style.extend({ column: z.int() }).array().optional(),
      spaced: z.boolean().optional(),
      page: z.int().optional(),
      box: z.record(z.enum(['left', 'top', 'right', 'bottom']), z.number()).optional(),
    })
    .array(),
  links: z.string().array(),
  hidden: z.object({ text: z.string(), reason: z.enum(HIDDEN_REASONS) }).array(),
  ocr: z.boolean().optional(),
});
