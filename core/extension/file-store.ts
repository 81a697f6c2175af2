import { clear, createStore, del, delMany, get, keys, set } from 'idb-keyval';
import pLimit from 'p-limit';
import { storage } from 'wxt/utils/storage';

/** A resume's own file, as it is attached to a form. */
interface ResumeFile {
  name: string;
  type: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export type EncodedFile = Omit<ResumeFile, 'bytes'> & { base64: string };

interface Sealed {
  iv: Uint8Array<ArrayBuffer>;
  content: ArrayBuffer;
}

interface Label extends Omit<ResumeFile, 'bytes'> {
  key: string;
}

/**
 * Files are too large for session storage, so they go to disk encrypted. Each one's key and name stay in session
 * storage, which makes the file unreadable once the browser closes.
 */
const files = createStore('mslef', 'files');
const labelKeyOf = (jobId: string) => `session:file.${jobId}` as const;

const cipherOf = (key: string): Promise<CryptoKey> =>
  crypto.subtle.importKey('raw', Uint8Array.fromBase64(key), 'AES-GCM', false, ['encrypt', 'decrypt']);

/** A file and its key are two writes, and nothing may come between them. */
const inTurn = pLimit(1);

export function saveFile(jobId: string, { name, type, bytes }: ResumeFile): Promise<void> {
  return inTurn(async () => {
    const key = crypto.getRandomValues(new Uint8Array(32)).toBase64();
    const iv = crypto.getRandomValues(new Uint8Array(12));
    const content = await crypto.subtle.encrypt({ name: 'AES-GCM', iv }, await cipherOf(key), bytes);
    await set(jobId, { iv, content } satisfies Sealed, files);
    await storage.setItem<Label>(labelKeyOf(jobId), { name, type, key });
  });
}

/** A resume that was read from a page's text has no file. */
export function loadFile(jobId: string): Promise<ResumeFile | undefined> {
  return inTurn(async () => {
    const [label, sealed] = await Promise.all([storage.getItem<Label>(labelKeyOf(jobId)), get<Sealed>(jobId, files)]);
    if (!label || !sealed) return undefined;
    const { iv, content } = sealed;
    const bytes = await crypto.subtle.decrypt({ name: 'AES-GCM', iv }, await cipherOf(label.key), content);
    return { name: label.name, type: label.type, bytes: new Uint8Array(bytes) };
  });
}

/** A file as it travels in a message, and lies in a profile. */
export async function loadEncodedFile(jobId: string): Promise<EncodedFile | undefined> {
  const file = await loadFile(jobId);
  return file && { name: file.name, type: file.type, base64: file.bytes.toBase64() };
}

export function dropFile(jobId: string): Promise<void> {
  return inTurn(() => storage.removeItem(labelKeyOf(jobId)).then(() => del(jobId, files)));
}

export const clearFiles = (): Promise<void> => inTurn(() => clear(files));

/** Removes what is left from before the browser was started. */
export function purgeFiles(): Promise<void> {
  return inTurn(async () => {
    const jobIds = await keys<string>(files);
    const labels = await Promise.all(jobIds.map((jobId) => storage.getItem(labelKeyOf(jobId))));
    const orphans = jobIds.filter((_, i) => !labels[i]);
    if (orphans.length > 0) await delMany(orphans, files);
  });
}
