import type { z } from 'zod';
import { settingsSchema } from '@/core/ensemble/settings';

/** Each wrong setting's path, with what to do about it. */
export function errorsIn(draft: unknown): Map<string, string> {
  const issues = settingsSchema.safeParse(draft).error?.issues ?? [];
  return new Map(issues.map((issue) => [issue.path.join('.'), inWords(issue)]));
}

function inWords(issue: z.core.$ZodIssue): string {
  const { code, message } = issue;
  if (code === 'invalid_type') return issue.expected === 'int' ? 'Use a whole number.' : 'Enter a number.';
  if (code === 'too_big') return `At most ${issue.maximum}.`;
  if (code === 'too_small' && issue.origin === 'number')
    return `${issue.inclusive ? 'At least' : 'More than'} ${issue.minimum}.`;
  return `${issue.path.join() === 'models' ? 'Models' : 'This'} ${message}.`;
}
