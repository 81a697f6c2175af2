import { DocumentError } from '../document/document';
import { checkLimit } from '../document/limits';
import type { SentFile } from './candidate';
import { nameIn } from './file-name';

const TIMEOUT_SECONDS = 30;

/**
 * Fetches a file anew, since one address can show one candidate after another. Where the page is showing the file and
 * its address has expired or was for a single use, the browser's cached copy is what is shown.
 */
export async function download(url: string, isOnScreen: boolean): Promise<File> {
  const signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
  try {
    const fresh = await fetch(url, { signal, cache: 'no-store' });
    const response = fresh.ok || !isOnScreen ? fresh : await fetch(url, { signal, cache: 'force-cache' });
    if (!response.ok)
      throw new DocumentError(
        `The site answered ${response.status} for the resume. Reload the page, or drop the file here.`,
      );
    checkLimit('bytes', Number(response.headers.get('content-length')));
    const chunks = await chunksOf(response);
    const stated = /filename\*?=(?:UTF-8''|")?([^";]+)/i.exec(response.headers.get('content-disposition') ?? '')?.[1];
    return new File(chunks, nameIn(stated ? `file:///${stated}` : response.url) || nameIn(url) || 'resume');
  } catch (error) {
    throw signal.aborted
      ? new DocumentError(`The resume did not arrive within ${TIMEOUT_SECONDS} s. Try again, or drop the file here.`)
      : error;
  }
}

/** In Firefox, a content script can neither pipe a stream nor iterate over it. */
async function chunksOf({ body }: Response): Promise<BlobPart[]> {
  const chunks: BlobPart[] = [];
  const reader = body?.getReader();
  let received = 0;
  try {
    for (let chunk; (chunk = (await reader?.read())?.value); chunks.push(chunk))
      checkLimit('bytes', (received += chunk.length));
    return chunks;
  } finally {
    await reader?.cancel();
  }
}

export async function send(file: File): Promise<SentFile> {
  checkLimit('bytes', file.size);
  return { name: file.name, base64: new Uint8Array(await file.arrayBuffer()).toBase64() };
}
