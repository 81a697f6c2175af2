import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Document } from '../core/document/document';
import { readDocument } from '../core/document/read';
import type { Result } from '../core/ensemble/election';
import { parseResume } from '../core/ensemble/pipeline';
import { derive } from '../core/resume/derived';
import { CSV_HEADER, toCsvRow } from '../core/resume/export/csv';
import { toJsonResume } from '../core/resume/export/json-resume';
import { toPaper } from '../core/resume/export/paper';
import { listInputs, outputNames, readInput, writeWhole } from './files';
import { host } from './host';
import { loadSettings } from './settings';

interface Parsed extends Result {
  file: string;
  document: Document;
}

const JSON_FORMATS = {
  json: ({ file, document: { format, ocr = false, hidden }, answered, problems, resume }: Parsed): object => ({
    file,
    format,
    ocr,
    hidden,
    models: answered,
    problems,
    ...resume,
    derived: derive(resume),
  }),
  jsonresume: ({ resume }: Parsed): object => toJsonResume(resume),
  paper: ({ resume }: Parsed): object => toPaper(resume),
};

interface Options {
  format: keyof typeof JSON_FORMATS | 'csv';
  out?: string;
  gateway?: string;
  config?: string;
}

export async function parse(paths: string[], options: Options): Promise<void> {
  const { format, out } = options;
  const settings = await loadSettings(options);
  const files = await listInputs(paths);
  const names = outputNames(files);
  const [header, extension] = format === 'csv' ? [CSV_HEADER, 'csv'] : ['', 'json'];
  // Several results on standard output are JSON Lines.
  const indent = out || files.length === 1 ? 2 : 0;
  const render = (parsed: Parsed): string =>
    format === 'csv'
      ? toCsvRow(parsed.resume, parsed.file)
      : `${JSON.stringify(JSON_FORMATS[format](parsed), null, indent)}\n`;

  if (out) await mkdir(out, { recursive: true });
  else process.stdout.write(header);
  for (const [index, file] of files.entries()) {
    try {
      const document = await readDocument(await readInput(file), host, (share) =>
        showProgress(`${file}: reading the scan`, share),
      );
      showProgress();
      const result = await parseResume(document, settings, host);
      if (document.hidden.length > 0) console.error(`${file}: warning: Text that a reader cannot see was left out.`);
      for (const problem of result.problems) console.error(`${file}: warning: ${problem}`);
      if (out)
        await writeWhole(join(out, `${names[index]}.${extension}`), header + render({ ...result, file, document }));
      else process.stdout.write(render({ ...result, file, document }));
    } catch (error) {
      showProgress();
      console.error(`${file}: ${(error as Error).message}`);
      process.exitCode = 1;
    }
  }
}

/** Rewrites one line of a terminal, or clears it. */
function showProgress(label?: string, share = 0): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1B[K${label ? `${label}, ${Math.round(100 * share)}%` : ''}`);
}
