import { Unzip, UnzipInflate } from 'fflate';
import { Budget } from '../budget';
import { damaged, DocumentError } from '../document';
import { checkLimit } from '../limits';

/** Deflate packs at most 1,032 to 1, so a step overshoots the limit by 8 MB at worst. */
const STEP = 8192;
const MOST_ENTRIES = 10_000;

/** The wanted parts, by name. They are measured as they unpack, since the sizes that a file states may be false. */
export function unzip(bytes: Uint8Array, wanted: RegExp): Map<string, Uint8Array> {
  const parts = new Map<string, Uint8Array>();
  const entries = new Budget(MOST_ENTRIES);
  let unpacked = 0;
  const stream = new Unzip((file) => {
    entries.spend();
    if (!wanted.test(file.name)) return;
    checkLimit('unpackedBytes', unpacked + (file.originalSize ?? 0));
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error instanceof DocumentError ? error : damaged();
      unpacked += chunk.length;
      checkLimit('unpackedBytes', unpacked);
      chunks.push(chunk);
      if (isLast) parts.set(file.name, concatenate(chunks));
    };
    file.start();
  });
  stream.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP) stream.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  return parts;
}

function concatenate(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}
