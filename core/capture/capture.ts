import type { Candidate, SentFile } from './candidate';
import { download, send } from './download';
import { findLinks, findUploads, findViewers } from './files';
import { findResumeText, findTypedResumes } from './page-text';
import { rootsOf } from './roots';
import { showsFile } from './routes';
import { fileShownBy } from './viewer-url';

/** A few selected words are not meant as a resume. */
const SHORTEST_SELECTION = 100;

/** Everything in this page that could be its resume. Nothing is fetched yet. */
export function findCandidates(): Candidate[] {
  const file = /html/.test(document.contentType) ? fileShownBy(location.href) : location.href;
  const roots = rootsOf(document);
  const pages = roots.filter((root) => 'body' in root);
  const asText = (route: Candidate['route'], label: string, texts: string[]): Candidate[] =>
    texts.map((text, i) => ({ route, key: `${route} ${i}`, label, context: text.trim().slice(0, 60), text }));
  return [
    ...asText(
      'selection',
      'The selected text',
      pages.map((page) => page.getSelection()?.toString() ?? '').filter(({ length }) => length >= SHORTEST_SELECTION),
    ),
    ...(file ? [{ route: 'tab' as const, key: file, label: 'The file in this tab', context: '', url: file }] : []),
    ...findUploads(roots).map(({ candidate }) => candidate),
    ...findViewers(roots),
    ...findLinks(roots),
    ...asText('textarea', 'The text in the form', findTypedResumes(roots)),
    ...asText(
      'text',
      "This page's text",
      pages.flatMap((page) => findResumeText(page) ?? []),
    ),
  ];
}

/** A candidate's file. It is `null` where the page itself may not read it. */
export async function fetchFile({ key, url, route }: Candidate): Promise<SentFile | null> {
  if (!url) {
    const upload = findUploads(rootsOf(document)).find(({ candidate }) => candidate.key === key);
    if (!upload) throw new Error('The file is no longer in the form. Choose it again.');
    return send(upload.file);
  }
  try {
    return await send(await download(url, showsFile(route)));
  } catch (error) {
    // This is how fetch refuses another origin, a local file, and a blob that the page has let go of.
    // In Firefox the error is of the page's class, and not of this script's.
    if ((error as Error).name !== 'TypeError') throw error;
    if (/^https?:/.test(url)) return null;
    throw new Error('The browser does not give access to this file. Drop it here, or choose it.', { cause: error });
  }
}
