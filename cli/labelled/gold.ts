/** The label file, `NAME.gold.json`: JSON Resume in which `null` is "not stated" and a missing key is "not labelled". */
import { z } from 'zod';
import type { Reply } from '../../core/ensemble/ground/replies';
import { departmentNamed, DEPARTMENTS } from '../../core/resume/departments';
import { toJsonResume } from '../../core/resume/export/json-resume';
import type { Claim, Resume } from '../../core/resume/schema';

export const SPLITS = ['train', 'validation', 'test'] as const;
export type Split = (typeof SPLITS)[number];

const said = z
  .string()
  .trim()
  .transform((text) => text || null)
  .nullish();
const date = said.refine(
  (text) => !text || /^(?:\d{4}(?:-\d\d){0,2}|present)$/i.test(text),
  'must be YYYY, YYYY-MM or "present"',
);
const month = date.transform((text) => text && text.slice(0, 7).toLowerCase());
const period = { startDate: month, endDate: month };

export const goldSchema = z.looseObject({
  basics: z.looseObject({ name: said, email: said, phone: said }).optional(),
  work: z
    .looseObject({ name: said, position: said, location: said, ...period, highlights: z.string().array().optional() })
    .array()
    .optional(),
  education: z
    .looseObject({ institution: said, studyType: said, area: said, score: said, ...period })
    .array()
    .optional(),
  skills: z.looseObject({ name: z.string(), keywords: z.string().array().optional() }).array().optional(),
  meta: z
    .looseObject({
      department: said.refine((name) => !name || departmentNamed(name), `must be one of ${DEPARTMENTS.join(', ')}`),
      labelledBy: z.string().optional(),
      /** It comes from the generator that the reader was trained on. */
      synthetic: z.boolean().optional(),
      split: z.enum(SPLITS).optional(),
    })
    .default({}),
});

export type Gold = z.infer<typeof goldSchema>;

/** Labels have the shape of a model's reply, so that they are grounded by the same code. */
export function labelsOf({ basics, work, education, skills, meta }: Gold): Reply {
  return {
    name: basics?.name,
    email: basics?.email,
    phone: basics?.phone,
    // Every resume has a department, though none states it.
    department: meta.department ?? undefined,
    // Keywords are the document's spelling of a skill, or the skills in a group.
    skills: skills?.flatMap(({ name, keywords }) => (keywords?.length ? keywords : name)),
    work: work?.map((job) => ({
      title: job.position,
      company: job.name,
      location: job.location,
      start: job.startDate,
      end: job.endDate,
      description: job.highlights,
    })),
    education: education?.map((course) => ({
      degree: course.studyType,
      subject: course.area,
      institution: course.institution,
      grade: course.score,
      start: course.startDate,
      end: course.endDate,
    })),
  };
}

/** The labels of a resume whose values are all known. */
export function toGold(resume: Resume<Claim>, meta: Gold['meta']): Gold {
  const { basics, work, education, ...rest } = toJsonResume(resume);
  const unstated = (...keys: string[]): object => Object.fromEntries(keys.map((key) => [key, null]));
  return goldSchema.parse({
    basics: { ...unstated('name', 'email', 'phone'), ...basics },
    work: work.map((job, i) => ({
      ...unstated('name', 'position', 'location', 'startDate'),
      ...job,
      endDate: resume.work[i]?.end?.value ?? null,
    })),
    education: education.map((course, i) => ({
      ...unstated('institution', 'studyType', 'area', 'score', 'startDate'),
      ...course,
      endDate: resume.education[i]?.end?.value ?? null,
    })),
    ...rest,
    meta: { department: rest.meta.department, ...meta },
  });
}

export const goldText = (gold: Gold): string => `${JSON.stringify(gold, null, 2)}\n`;
