import { isShown } from '../page/shown';
import type { Candidate } from './candidate';
import { download } from './download';
import { findResumeText } from './page-text';

type Viewer = HTMLIFrameElement | HTMLEmbedElement | HTMLObjectElement;

/** What could be this page's resume, the likeliest first. A file outranks text, which is only the site's rendition of it. */
export function findCandidates(): Candidate[] {
  if (!/html/.test(document.contentType)) return [{ kind: 'file', url: location.href }];
  const viewers = [...document.querySelectorAll<Viewer>('iframe, embed, object')].filter(isShown);
  const files = viewers
    .toSorted((a, b) => b.clientWidth * b.clientHeight - a.clientWidth * a.clientHeight)
    .flatMap(pdfIn);
  const pages = [
    document,
    ...viewers.flatMap((viewer) => ('contentDocument' in viewer && viewer.contentDocument) || []),
  ];
  const texts = pages.flatMap((page) => findResumeText(page) ?? []);
  return [
    ...files.map((url) => ({ kind: 'file' as const, url })),
    ...texts.map((text) => ({ kind: 'text' as const, text })),
  ];
}

function pdfIn(viewer: Viewer): string[] {
  const url = 'data' in viewer ? viewer.data : viewer.src;
  const type = 'type' in viewer ? viewer.type : viewer.contentDocument?.contentType;
  return url && (type === 'application/pdf' || /^[^?#]*\.pdf(?:[?#]|$)/i.test(url)) ? [url] : [];
}

/** A file in base64, since messages are JSON. It is `null` where the page itself may not read it. */
export async function fetchFile(url: string): Promise<string | null> {
  try {
    return (await download(url)).toBase64();
  } catch (error) {
    // This is how fetch refuses another origin.
    if (error instanceof TypeError && /^https?:/.test(url)) return null;
    throw error;
  }
}
