import type { Captured } from './captured';
import { download, nameOf } from './download';
import { findResumeText } from './page-text';

/** Finds the resume in this page. A file outranks text, which is only the site's rendition of it. */
export async function capture(): Promise<Captured> {
  const url = document.contentType === 'application/pdf' ? location.href : findEmbeddedPdf();
  if (!url) {
    const text = findResumeText();
    return text ? { kind: 'text', text } : { kind: 'nothing' };
  }
  try {
    return { kind: 'file', name: nameOf(url), base64: (await download(url)).toBase64() };
  } catch (error) {
    // This is how fetch refuses another origin.
    if (error instanceof TypeError && /^https?:/.test(url)) return { kind: 'elsewhere', url };
    throw error;
  }
}

function findEmbeddedPdf(): string | undefined {
  return [
    ...document.querySelectorAll<HTMLIFrameElement | HTMLEmbedElement | HTMLObjectElement>('iframe, embed, object'),
  ]
    .filter((viewer) => viewer.checkVisibility())
    .map((viewer) => ({
      url: 'data' in viewer ? viewer.data : viewer.src,
      type: 'type' in viewer ? viewer.type : viewer.contentDocument?.contentType,
    }))
    .find(({ url, type }) => url && (type === 'application/pdf' || /^[^?#]*\.pdf(?:[?#]|$)/i.test(url)))?.url;
}
