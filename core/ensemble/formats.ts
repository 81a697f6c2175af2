import type { Document } from '../document/document';
import type { Change } from '../resume/corrections/sheet';
import { derive } from '../resume/derived';
import { CSV_HEADER, toCsvRow } from '../resume/export/csv';
import { toJsonResume } from '../resume/export/json-resume';
import { toPaper } from '../resume/export/paper';
import type { Result } from './election';

export interface Parsed extends Result {
  file: string;
  document: Document;
  /** What a person changed. `resume` has those changes in it. */
  corrections?: Change[];
}

/** Every value with its votes and its evidence, and the lines that the evidence points into. */
function toAuditTrail(parsed: Parsed): object {
  const { file, document, answered, isCalibrated, problems, resume, corrections = [] } = parsed;
  return {
    file,
    format: document.format,
    ocr: document.ocr ?? false,
    hidden: document.hidden,
    models: answered,
    confidence: isCalibrated ? 'calibrated' : 'estimated',
    problems,
    ...resume,
    derived: derive(resume),
    corrections,
    lines: document.lines.map(({ text }) => text),
  };
}

const JSON_FORMATS = {
  json: toAuditTrail,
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

/** The command line and the extension write the same files. */
export function formatOf(name: FormatName, indent: number): Format {
  if (name === 'csv')
    return { extension: 'csv', header: CSV_HEADER, render: ({ resume, file }) => toCsvRow(resume, file) };
  return {
    extension: 'json',
    header: '',
    render: (parsed) => `${JSON.stringify(JSON_FORMATS[name](parsed), null, indent)}\n`,
  };
}
