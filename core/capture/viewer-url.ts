import { DOCUMENT_NAME } from './file-name';

/** Where pdf.js, Office Online, Google's viewer and their like take the file's address. */
const PARAMETERS = ['file', 'src', 'url', 'document_url'];

/** The file that a viewer's address names. */
export function fileShownBy(address: string): string | undefined {
  const viewer = URL.parse(address);
  if (!viewer || !/view|embed|pdf/i.test(viewer.hostname + viewer.pathname)) return undefined;
  const files = PARAMETERS.flatMap((name) => viewer.searchParams.get(name) ?? []).filter(
    (value) => /^(?:https?:|blob:|\/)/.test(value) || DOCUMENT_NAME.test(value),
  );
  const file = files[0] && URL.parse(files[0], viewer);
  // A download script such as view.php?file=cv.pdf is the file's own address, and a viewer is a page.
  return file && (/^(?:https?|blob):/.test(files[0] ?? '') || /(?:\.html?|viewer\/?)$/.test(viewer.pathname))
    ? file.href
    : undefined;
}
