import type { Document } from '../core/document/document';
import type { Result } from '../core/ensemble/election';
import { derive } from '../core/resume/derived';
import { CSV_HEADER, toCsvRow } from '../core/resume/export/csv';
import { toJsonResume } from '../core/resume/export/json-resume';
import { toPaper } from '../core/resume/export/paper';

interface Parsed extends Result {
  file: string;
  document: Document;
}

const JSON_FORMATS = {
  json: ({
    file,
    document: { format, ocr = false, hidden },
    answered,
    isCalibrated,
    problems,
    resume,
  }: Parsed): object => ({
    file,
    format,
    ocr,
    hidden,
    models: answered,
    confidence: isCalibrated ? 'calibrated' : 'estimated',
    problems,
    ...resume,
    derived: derive(resume),
  }),
  jsonresume: ({ resume }: Parsed): object => toJsonResume(resume),
  paper: ({ resume }: Parsed): object => toPaper(resume),
};

export type FormatName = keyof typeof JSON_FORMATS | 'csv';

export interface Format {
  extension: string;
  /** What comes once, before the first resume. */
  header: string;
  render: (parsed: Parsed) => string;
}

export function formatOf(name: FormatName, indent: number): Format {
  if (name === 'csv')
    return { extension: 'csv', header: CSV_HEADER, render: ({ resume, file }) => toCsvRow(resume, file) };
  return {
    extension: 'json',
    header: '',
    render: (parsed) => `${JSON.stringify(JSON_FORMATS[name](parsed), null, indent)}\n`,
  };
}
