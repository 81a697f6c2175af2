import { DocumentError } from '../document/document';
import { checkLimit } from '../document/limits';

const TIMEOUT_SECONDS = 30;

/** Fetches a file, within the size limit. */
export async function download(url: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_SECONDS * 1000) });
  if (!response.ok)
    throw new DocumentError(`The site answered ${response.status} for the resume. Reload the page and try again.`);
  checkLimit('bytes', Number(response.headers.get('content-length')));
  const bytes = new Uint8Array(await response.arrayBuffer());
  checkLimit('bytes', bytes.length);
  return bytes;
}

export function nameOf(url: string): string {
  return /[^/]{1,100}\.\w{3,4}$/.exec(new URL(url).pathname)?.[0] ?? 'resume';
}
