import { expect, test } from 'vitest';
import { kindOf } from '@/core/capture/choose';

test.each([
  ['AnnLeeCV.pdf', '', 'resume'],
  ['Resume and cover letter.pdf', '', 'resume'],
  ['Resume Template Ann.docx', '', 'resume'],
  ['Ann Lee - Portfolio Manager.pdf', 'Resume', 'resume'],
  ['Maria Carta.pdf', '', 'unknown'],
  ['Cover letter for resume.pdf', '', 'other'],
  ['Anschreiben.pdf', 'Lebenslauf', 'other'],
  ['Resume tips', '', 'other'],
])('%s beside "%s" is %s', (label, context, kind) => {
  expect(kindOf({ label, context })).toBe(kind);
});
