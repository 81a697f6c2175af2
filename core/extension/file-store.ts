import { clear, createStore, delMany, get, keys, set } from 'idb-keyval';
import { storage } from 'wxt/utils/storage';

/** A resume's own file, as it is attached to a form. */
export interface ResumeFile {
  name: string;
  type: string;
  bytes: Uint8Array<ArrayBuffer>;
}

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

export async function saveFile(jobId: string, { name, type, bytes }: ResumeFile): Promise<void> {
  const key =
    (await storage.getItem<Label>(labelKeyOf(jobId)))?.key ?? crypto.getRandomValues(new Uint8Array(32)).toBase64();
  await storage.setItem<Label>(labelKeyOf(jobId), { name, type, key });
  const iv = crypto.getRandomValues(new Uint8Array(12));
  await set(
    jobId,
    { iv, content: await crypto.subtle.encrypt({ name: 'AES-GCM', iv }, await cipherOf(key), bytes) } satisfies Sealed,
    files,
  );
}

/** A resume that was read from a page's text has no file. */
export async function loadFile(jobId: string): Promise<ResumeFile | undefined> {
  const [label, sealed] = await Promise.all([storage.getItem<Label>(labelKeyOf(jobId)), get<Sealed>(jobId, files)]);
  if (!label || !sealed) return undefined;
  const content = await crypto.subtle.decrypt(
    { name: 'AES-GCM', iv: sealed.iv },
    await cipherOf(label.key),
    sealed.content,
  );
  return { name: label.name, type: label.type, bytes: new Uint8Array(content) };
}

export async function dropFiles(jobIds: string[]): Promise<void> {
  if (jobIds.length > 0) await Promise.all([storage.removeItems(jobIds.map(labelKeyOf)), delMany(jobIds, files)]);
}

export const clearFiles = (): Promise<void> => clear(files);

/** Removes what is left from before the browser was started. */
export async function purgeFiles(): Promise<void> {
  const jobIds = await keys<string>(files);
  const labels = await Promise.all(jobIds.map((jobId) => storage.getItem(labelKeyOf(jobId))));
  await dropFiles(jobIds.filter((_, i) => !labels[i]));
}
