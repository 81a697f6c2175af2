import { existsSync } from 'node:fs';
import { format, parse } from 'node:path';
import { DOCUMENT_NAME } from '../../core/capture/file-name';
import type { Document } from '../../core/document/document';
import { readDocument } from '../../core/document/read';
import { withoutOrders } from '../../core/ensemble/orders';
import { loadModel } from '../../core/reader/model/model';
import { type Reading, readResume } from '../../core/reader/reader';
import { listInputs, readInput, readJson } from '../files';
import { host } from '../host';
import { correctedSchema } from './corrected';
import { type Gold, goldSchema } from './gold';

/** A resume as its voters see it. */
export interface Opened {
  file: string;
  document: Document;
  reading: Reading;
}

export interface Labelled extends Opened {
  gold: Gold;
}

export const goldPathOf = (file: string): string => format({ ...parse(file), base: '', ext: '.gold.json' });

const isExport = (file: string): boolean => /(?<!\.gold)\.json$/i.test(file);

export const hasLabels = (file: string): boolean => isExport(file) || existsSync(goldPathOf(file));

/** Resume files and corrected exports. A label file is found through its resume. */
export async function listResumes(paths: string[]): Promise<string[]> {
  const files = await listInputs(paths, (name) => DOCUMENT_NAME.test(name) || isExport(name));
  return files.filter((file) => !/\.gold\.json$/i.test(file));
}

async function withReading(file: string, given: Document): Promise<Opened> {
  const { document } = withoutOrders(given);
  return { file, document, reading: readResume(document, await loadModel(host)) };
}

export async function openResume(file: string): Promise<Opened> {
  return withReading(file, await readDocument(await readInput(file), host));
}

/** A label file beside an export outranks the values in it. */
export async function openLabelled(file: string): Promise<Labelled> {
  const exported = isExport(file) ? await readJson(file, correctedSchema) : undefined;
  const opened = await (exported ? withReading(file, exported.document) : openResume(file));
  const goldPath = goldPathOf(file);
  return { ...opened, gold: exported && !existsSync(goldPath) ? exported.gold : await readJson(goldPath, goldSchema) };
}
