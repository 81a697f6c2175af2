import { match } from '@/core/form/match/match';
import { mapResume } from '@/core/resume/schema';

const BLANK = {
  kind: 'text',
  type: 'text',
  label: '',
  nearby: '',
  hint: '',
  names: [],
  autocomplete: '',
  captions: [],
  form: 0,
  value: '',
  isEdited: false,
  isRequired: false,
  options: [],
  pattern: '',
  accept: '',
};

/** Fields from their labels, or from what sets them apart from a blank text box. */
export const fieldsOf = (...fields) =>
  fields.map((field, id) => ({ ...BLANK, id, ...(typeof field === 'string' ? { label: field } : field) }));

/** What each field is matched to, or a dash. */
export function slotsOf(...described) {
  const fields = fieldsOf(...described);
  const matches = match(fields);
  return fields.map((field) => Object.values(matches.get(field) ?? { slot: '-' }).join('.'));
}

/** A candidate from plain values. `[value, confidence]` is one that is not certain. */
export function candidateOf(parts) {
  const resume = { basics: {}, work: [], education: [], skills: [], languages: [], certifications: [], ...parts };
  for (const entry of [...resume.work, ...resume.education]) entry.bullets ??= [];
  const verdictOf = (leaf) => ({ value: [leaf].flat()[0], confidence: [leaf].flat()[1] ?? 1 });
  return { resume: mapResume(resume, verdictOf), text: 'The text' };
}
