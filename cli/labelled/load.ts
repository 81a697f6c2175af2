import { existsSync, readFileSync } from 'node:fs';
import { format, parse } from 'node:path';
import { DOCUMENT_NAME } from '../../core/capture/file-name';
import type { Document } from '../../core/document/document';
import { readDocument } from '../../core/document/read';
import { digest } from '../../core/ensemble/clerk';
import { readOnDevice } from '../../core/ensemble/pipeline';
import type { Reading } from '../../core/reader/reader';
import { listInputs, readInput, readJson } from '../files';
import { host } from '../host';
import { correctedSchema } from './corrected';
import { type Gold, goldSchema } from './gold';

/** A resume as its voters see it. */
export interface Opened {
  file: string;
  /** A digest of its text. */
  id: string;
  document: Document;
  reading: Reading;
}

export interface Labelled extends Opened {
  gold: Gold;
}

export const goldPathOf = (file: string): string => format({ ...parse(file), base: '', ext: '.gold.json' });

const JSON_NAME = /\.json$/i;

/** Labels and settings are JSON too, and have no lines. */
const isExport = (file: string): boolean => JSON_NAME.test(file) && /"lines"\s*:/.test(readFileSync(file, 'utf8'));

export const hasLabels = (file: string): boolean => JSON_NAME.test(file) || existsSync(goldPathOf(file));

/** Resume files and corrected exports. A label file is found through its resume. */
export async function listResumes(paths: string[]): Promise<string[]> {
  const missing = paths.find((path) => !existsSync(path));
  if (missing) throw new Error(`${missing} does not exist.`);
  const found = await listInputs(paths, (name) => DOCUMENT_NAME.test(name) || JSON_NAME.test(name));
  const files = found.filter((file) => !JSON_NAME.test(file) || isExport(file));
  const owners = new Map<string, string>();
  for (const file of files.filter((each) => existsSync(goldPathOf(each)))) {
    const other = owners.get(goldPathOf(file));
    if (other) throw new Error(`${other} and ${file} would share one label file. Rename one of them.`);
    owners.set(goldPathOf(file), file);
  }
  return files;
}

async function withReading(file: string, given: Document): Promise<Opened> {
  const { document, reading } = await readOnDevice(given, host);
  const id = await digest(JSON.stringify(document.lines.map(({ text }) => text)));
  return { file, id, document, reading };
}

export async function openResume(file: string): Promise<Opened> {
  return withReading(file, await readDocument(await readInput(file), host));
}

/** A label file beside an export outranks the values in it. */
export async function openLabelled(file: string): Promise<Labelled> {
  const exported = JSON_NAME.test(file) ? await readJson(file, correctedSchema) : undefined;
  const opened = await (exported ? withReading(file, exported.document) : openResume(file));
  const goldPath = goldPathOf(file);
  return { ...opened, gold: exported && !existsSync(goldPath) ? exported.gold : await readJson(goldPath, goldSchema) };
}
