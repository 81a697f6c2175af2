import { toHex } from '@exodus/bytes/hex.js';
import { damaged, DocumentError, type Format, passwordProtected } from './document';
import { openCompoundFile } from './flow/compound-file';

/** Enough for the directory at the end of a zip file, and for the markup at the start of a text. */
const SAMPLE_SIZE = 2 ** 16;

/** What a file's first bytes say, in hexadecimal. */
const UNSUPPORTED_SIGNATURES: [RegExp, string][] = [
  [/^474946383[79]61/, 'a GIF image'],
  [/^52494646.{8}57454250/, 'a WebP image'],
  [/^.{8}66747970(?:6865|6d[69]..31)/, 'a HEIC image'],
  [/^.{8}6674797061766966/, 'an AVIF image'],
  [/^(?:49492a00|4d4d002a)/, 'a TIFF image'],
  [/^424d.{8}00000000/, 'a BMP image'],
  [/^(?:1f8b08|377abcaf|526172211a)/, 'a compressed archive'],
  [/^ff575043/, 'a WordPerfect document'],
];

/** Headings, bold text and links. Bullets and underlining are as common in plain text. */
const MARKDOWN_SIGNS = /^#{1,6} +[^\s#]|(?<!\*)\*\*[^\s*][^\n*]{0,200}\*\*(?!\*)|\]\((?:https?|mailto):/gm;
const HTML_TAG = /<(?:html|head|body|meta|div|p|h[1-6]|table|span|br|ul|section|form|script|style)[\s/>]/i;

/** Goes by content alone: links from an ATS often have no extension, and a ".doc" is often something else. */
export function detectFormat(bytes: Uint8Array): Format {
  const signature = toHex(bytes.subarray(0, 12));
  if (/^(?:89504e47|ffd8ff)/.test(signature)) return 'image';
  if (/^504b(?:0304|0506)/.test(signature)) return zipFormat(bytes);
  if (signature.startsWith('d0cf11e0')) return compoundFormat(bytes);
  if (asText(bytes.subarray(0, 1024)).includes('%PDF-')) return 'pdf';
  const [, type] = UNSUPPORTED_SIGNATURES.find(([pattern]) => pattern.test(signature)) ?? [];
  if (type) throw unsupported(type);

  const isBigEndian = /^(?:feff|(?:00(?!00)..){6})/.test(signature);
  const isLittleEndian = /^(?:fffe|(?:(?!00)..00){6})/.test(signature);
  const encoding = isBigEndian ? 'utf-16be' : isLittleEndian ? 'utf-16le' : 'utf-8';
  return textFormat(asText(bytes.subarray(0, SAMPLE_SIZE), encoding).trimStart());
}

function zipFormat(bytes: Uint8Array): Format {
  const mediaType = asText(bytes.subarray(0, 128));
  const end = asText(bytes.subarray(-SAMPLE_SIZE));
  if (!end.includes('PK\x05\x06')) throw damaged();
  if (/word\/document\d*\.xml/.test(end)) return 'docx';
  if (end.includes('xl/workbook.') || mediaType.includes('.spreadsheet')) throw unsupported('a spreadsheet');
  if (end.includes('ppt/presentation.') || mediaType.includes('.presentation')) throw unsupported('a presentation');
  if (mediaType.includes('opendocument.graphics')) throw unsupported('a drawing');
  if (end.includes('encrypted-package')) throw passwordProtected();
  if (end.includes('content.xml')) return 'odt';
  if (/Index\/Document\.iwa|Index\.zip|buildVersionHistory\.plist/.test(end))
    throw unsupported('an Apple Pages document');
  throw unsupported('a zip archive');
}

function compoundFormat(bytes: Uint8Array): Format {
  const streams = openCompoundFile(bytes);
  if (streams.has('WordDocument')) return 'doc';
  if (streams.has('EncryptedPackage')) throw passwordProtected();
  if (streams.has('Workbook') || streams.has('Book')) throw unsupported('a spreadsheet');
  if (streams.has('PowerPoint Document')) throw unsupported('a presentation');
  throw unsupported(streams.has('__properties_version1.0') ? 'an Outlook message' : 'an Office file other than Word');
}

function textFormat(start: string): Format {
  if (start.startsWith('{\\rtf')) return 'rtf';
  // oxlint-disable-next-line no-control-regex
  const controlCodes = start.match(/[\0-\x08\x0E-\x19\x1C-\x1F]/g)?.length ?? 0;
  if (controlCodes > start.length / 50) throw unsupported('binary data of an unknown type');
  if (/^(?:\[\s*)?\{\s*["}]|^\[\s*["\]]/.test(start)) throw unsupported('JSON data');
  if (/^(?:%!PS|\\documentclass)/.test(start)) throw unsupported('PostScript or LaTeX source');
  if (/^MIME-Version:/im.test(start.slice(0, 1024)) && /^Content-Type: *text\/html/im.test(start)) return 'html';

  const root = start.startsWith('<') ? /<([a-z][\w:-]*)[\s>]/i.exec(start)?.[1]?.toLowerCase() : undefined;
  if (root === 'w:worddocument' || root === 'pkg:package') return 'word-xml';
  if (root === 'office:document' && start.includes('opendocument.text')) return 'odt';
  if (root === 'html' || /^<!doctype html/i.test(start)) return 'html';
  if (root === 'svg') throw unsupported('an SVG image');
  if ((start.match(MARKDOWN_SIGNS)?.length ?? 0) >= 2) return 'markdown';
  if (root && HTML_TAG.test(start)) return 'html';
  if (start.startsWith('<?xml')) throw unsupported('XML data');
  return 'text';
}

const asText = (bytes: Uint8Array, encoding?: string): string => new TextDecoder(encoding).decode(bytes);

function unsupported(type: string): DocumentError {
  return new DocumentError(`The file is ${type}, which is not supported. Use a PDF, Word or text file.`);
}
