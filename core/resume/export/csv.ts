import { stringify } from 'csv-stringify/browser/esm/sync';
import { BASIC_FIELDS, type Consensus, ENTRY_FIELDS, HISTORIES, type History, LISTS } from '../schema';

const COLUMNS = ['file', ...BASIC_FIELDS, ...LISTS, ...HISTORIES];

/** The byte-order mark makes Excel read the file as UTF-8. */
export const CSV_HEADER = `\uFEFF${toLine(COLUMNS)}`;

export function toCsvRow(resume: Consensus, file: string): string {
  return toLine([
    file,
    ...BASIC_FIELDS.map((field) => resume.basics[field]?.value ?? ''),
    ...LISTS.map((list) => resume[list].map(({ value }) => value).join('; ')),
    ...HISTORIES.map((history) => describe(resume, history)),
  ]);
}

function describe(resume: Consensus, history: History): string {
  return resume[history]
    .map((entry) => ENTRY_FIELDS[history].flatMap((field) => entry[field]?.value ?? []).join(' | '))
    .join('\n');
}

function toLine(cells: string[]): string {
  return stringify([cells], { escape_formulas: true, record_delimiter: 'windows', quoted_match: /[\n;]/ });
}
