import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { detect } from 'chardet';
import { checkLimit } from '../limits';

const MOST_BYTES_PER_CHARACTER = 4;

/** For formats that do not state their encoding. */
export function decodeText(bytes: Uint8Array): string {
  checkLimit('characters', bytes.length / MOST_BYTES_PER_CHARACTER);
  return legacyHookDecode(bytes, detect(bytes) ?? undefined);
}
