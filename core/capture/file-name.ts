import type { Format } from '../document/document';

const TYPES: Record<Format | 'jpeg', [extension: string, type: string]> = {
  pdf: ['pdf', 'application/pdf'],
  image: ['png', 'image/png'],
  jpeg: ['jpg', 'image/jpeg'],
  docx: ['docx', 'application/vnd.openxmlformats-officedocument.wordprocessingml.document'],
  'word-xml': ['doc', 'application/msword'],
  doc: ['doc', 'application/msword'],
  rtf: ['rtf', 'application/rtf'],
  odt: ['odt', 'application/vnd.oasis.opendocument.text'],
  html: ['html', 'text/html'],
  markdown: ['md', 'text/markdown'],
  text: ['txt', 'text/plain'],
};

/** Upload boxes go by a file's extension, which a download link's name often lacks. */
export function describeFile(name: string, format: Format, bytes: Uint8Array): { name: string; type: string } {
  const [extension, type] = TYPES[format === 'image' && bytes[0] === 0xff ? 'jpeg' : format];
  return { name: DOCUMENT_NAME.test(name) ? name : `${name}.${extension}`, type };
}

export const DOCUMENT_NAME = /\.(?:pdf|docx?|rtf|odt|html?|md|txt|png|jpe?g)$/i;

/** The document's name at the end of an address, if it has one. */
export function nameIn(url: string): string {
  const name = /^(?:https?|file):/.test(url) ? (URL.parse(url)?.pathname.split('/').at(-1) ?? '') : '';
  // This decodes, and unlike decodeURIComponent it leaves a stray "%" alone.
  return DOCUMENT_NAME.test(name)
    ? (new URLSearchParams(`name=${name.replace(/[&+]/g, encodeURIComponent)}`).get('name') ?? '')
    : '';
}
