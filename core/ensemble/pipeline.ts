import { type Document, DocumentError } from '../document/document';
import type { Host } from '../document/host';
import { isResume } from '../reader/is-resume';
import { loadModel } from '../reader/model/model';
import { readResume } from '../reader/reader';
import { Election, type Result } from './election';
import type { Settings } from './settings';

/** The document could be read, and is something else. */
export class NoResumeError extends DocumentError {}

/** Reads a resume on the device, then lets the gateway's models vote. `onProgress` gets each result on the way. */
export async function parseResume(
  document: Document,
  settings: Settings,
  host: Host,
  onProgress?: (result: Result) => void,
): Promise<Result> {
  const reading = readResume(document, await loadModel(host));
  if (!isResume(document, reading.resume)) throw new NoResumeError('This does not look like a resume.');
  const election = new Election(document, reading, settings, onProgress);
  if (settings.gateway.url) {
    await election.askModels();
    if (settings.gemini.key) await election.settleDisputes();
  }
  return election.result();
}
