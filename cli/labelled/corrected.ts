/** The extension's JSON export, in which a person has checked the values. It has the resume's text too. */
import { z } from 'zod';
import type { Document } from '../../core/document/document';
import { BASIC_FIELDS, ENTRY_FIELDS } from '../../core/resume/schema';
import { type Gold, toGold } from './gold';

const claim = z.object({
  value: z.string(),
  source: z.object({ line: z.int(), column: z.int(), text: z.string() }).optional(),
});
const entries = (fields: readonly string[]) =>
  z.object({ ...Object.fromEntries(fields.map((field) => [field, claim.optional()])), bullets: claim.array() }).array();

export const correctedSchema = z
  .object({
    lines: z.string().array(),
    basics: z.partialRecord(z.enum(BASIC_FIELDS), claim),
    work: entries(ENTRY_FIELDS.work),
    education: entries(ENTRY_FIELDS.education),
    skills: claim.array(),
    languages: claim.array(),
    certifications: claim.array(),
  })
  .transform(({ lines, ...resume }): { document: Document; gold: Gold } => ({
    document: { format: 'text', lines: lines.map((text) => ({ text })), links: [], hidden: [] },
    gold: toGold(resume, { labelledBy: 'export' }),
  }));
