import { type Document, DocumentError } from '../document/document';
import type { Host } from '../document/host';
import { isResume } from '../reader/is-resume';
import { loadModel } from '../reader/model/model';
import { type Reading, readResume } from '../reader/reader';
import type { Options, Result } from './election';
import { withoutOrders } from './orders';
import type { Settings } from './settings';
import { tally } from './vote/tally';

/** The document could be read, and is something else. */
export class NoResumeError extends DocumentError {}

/** What every voter starts from: the document without its orders to an AI, and the reader's view of it. */
export async function readOnDevice(
  given: Document,
  host: Host,
): Promise<{ document: Document; orderLines: number[]; reading: Reading }> {
  const { document, orderLines } = withoutOrders(given);
  return { document, orderLines, reading: readResume(document, await loadModel(host)) };
}

/** Reads a resume on the device, then lets the gateway's models vote. */
export async function parseResume(
  given: Document,
  settings: Settings,
  host: Host,
  options: Options = {},
): Promise<Result> {
  const { document, orderLines, reading } = await readOnDevice(given, host);
  if (!isResume(document, reading.resume)) throw new NoResumeError('This does not look like a resume.');
  const notes = orderLines
    .slice(0, 1)
    .map(
      (line) => `Line ${line + 1} gives orders to an AI, and was left out: “${given.lines[line]?.text.slice(0, 200)}”`,
    );
  const withNotes = (result: Result): Result => ({ ...result, problems: [...notes, ...result.problems] });

  if (!settings.gateway.url) {
    return {
      resume: tally({ settings, reader: reading.resume, models: [] }, document, () => undefined),
      answered: [],
      isCalibrated: true,
      waiting: 0,
      isPartial: false,
      problems: notes,
    };
  }
  const { Election } = await import('./election');
  const { onProgress } = options;
  return withNotes(
    await new Election(document, reading, settings, {
      ...options,
      onProgress: onProgress && ((result) => onProgress(withNotes(result))),
    }).run(),
  );
}
