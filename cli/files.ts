import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, dirname, join, parse, resolve } from 'node:path';
import { z } from 'zod';
import { DOCUMENT_NAME } from '../core/capture/file-name';
import { checkLimit } from '../core/document/limits';
import { faultsOf } from '../core/ensemble/settings';

/** Hidden files, and the lock file that Word leaves beside an open document. */
const PASSED_OVER = /^(?:\.|~\$)/;

/** Each file once, with folders searched to any depth. A path that gives no file stays, to fail in its turn. */
export async function listInputs(
  paths: string[],
  isWanted = (name: string) => DOCUMENT_NAME.test(name),
): Promise<string[]> {
  const lists = await Promise.all(
    paths.map(async (path) =>
      (await stat(path).catch(() => null))?.isDirectory() ? listFolder(path, isWanted) : [path],
    ),
  );
  return [...new Map(lists.flat().map((file) => [resolve(file), file])).values()];
}

async function listFolder(folder: string, isWanted: (name: string) => boolean): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter(
    (entry) => !entry.isDirectory() && isWanted(entry.name) && !PASSED_OVER.test(entry.name),
  );
  if (files.length === 0) return [folder];
  return files.map((entry) => join(entry.parentPath, entry.name)).toSorted();
}

export async function readInput(path: string): Promise<Uint8Array<ArrayBuffer>> {
  const entry = await stat(path);
  if (entry.isDirectory()) throw new Error('The folder holds no resume files.');
  checkLimit('bytes', entry.size);
  return readFile(path);
}

/** A JSON file's content, or an error that names the file and each fault in it. */
export async function readJson<T>(path: string, schema: z.ZodType<T>): Promise<T> {
  try {
    return schema.parse(JSON.parse(new TextDecoder().decode(await readFile(path))));
  } catch (cause) {
    throw new Error(`${basename(path)}: ${cause instanceof z.ZodError ? faultsOf(cause) : (cause as Error).message}`, {
      cause,
    });
  }
}

/** A different name for each input, even where the disk ignores case: `cv`, `cv-2`. */
export function outputNames(files: string[]): string[] {
  const stems = files.map((file) => parse(file).name);
  const keyOf = (name: string): string => name.normalize().toLowerCase();
  const taken = new Set(stems.map(keyOf));
  const lastNumber = new Map<string, number>();
  return stems.map((stem) => {
    let number = (lastNumber.get(keyOf(stem)) ?? 0) + 1;
    while (number > 1 && taken.has(keyOf(`${stem}-${number}`))) number++;
    lastNumber.set(keyOf(stem), number);
    return number === 1 ? stem : `${stem}-${number}`;
  });
}

/** A full disk leaves no half-written file, and spoils none that was there. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  // A name made from the file's own could be too long.
  const part = join(dirname(path), `.mslef-${process.pid}.part`);
  try {
    writeFileSync(part, content);
    renameSync(part, path);
  } catch (cause) {
    rmSync(part, { force: true });
    throw new Error(`${path} could not be written (${(cause as Error).message}).`, { cause });
  }
}

/** A signal with a listener waits for synchronous code, such as `writeWhole`. It is then raised again. */
export function finishWritesBeforeStopping(): void {
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.kill(process.pid, signal));
}
