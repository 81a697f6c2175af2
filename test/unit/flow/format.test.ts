import { expect, test } from 'vitest';
import { detectFormat } from '@/core/document/format';
import { renameStream, sample, utf8, zip } from './files';

const binary = (text: string): Uint8Array => Buffer.from(text, 'latin1');
const office = (stream: string): Uint8Array => renameStream(sample('resume.doc'), 'WordDocument', stream);

test.each([
  ['resume.docx', 'docx'],
  ['resume.doc', 'doc'],
  ['resume.rtf', 'rtf'],
  ['resume.odt', 'odt'],
  ['layout.fodt', 'odt'],
  ['resume.word.xml', 'word-xml'],
  ['resume.html', 'html'],
  ['resume.md', 'markdown'],
  ['resume.txt', 'text'],
])('%s is %s', (name, format) => {
  expect(detectFormat(sample(name))).toBe(format);
});

test.each([
  ['a PDF after a stray header', utf8('HTTP/1.1 200 OK\r\n\r\n%PDF-1.7'), 'pdf'],
  ['a PNG', binary('\x89PNG\r\n\x1A\n'), 'image'],
  ['a JPEG', binary('\xFF\xD8\xFF\xE0'), 'image'],
  ['a page in UTF-16', Buffer.from('\uFEFF<html><p>Marisol', 'utf16le'), 'html'],
  ['a piece of a page', utf8('\n<div class="cv">Marisol</div>'), 'html'],
  ['a web archive', utf8('MIME-Version: 1.0\nContent-Type: text/html\n\n<p>Marisol'), 'html'],
  ['Markdown that starts with a tag', utf8('<h1 align="center">Marisol</h1>\n\n## Work\n\n## Skills'), 'markdown'],
  ['text with an address in angle brackets', utf8('<marisol@example.org>\n* SQL\n* C#'), 'text'],
  ['text that starts with a bracket', utf8('[Your name]\nPortland'), 'text'],
  ['UTF-16 with no byte order mark', Buffer.from('Marisol Tenbrook', 'utf16le'), 'text'],
])('%s is recognised', (_, bytes, format) => {
  expect(detectFormat(bytes)).toBe(format);
});

test.each([
  ['a spreadsheet', zip({ 'xl/workbook.xml': '' })],
  ['a spreadsheet', office('Workbook')],
  ['a presentation', zip({ 'ppt/presentation.xml': '' })],
  ['a presentation', office('PowerPoint Document')],
  ['an Apple Pages document', zip({ 'Index/Document.iwa': '' })],
  ['a zip archive', zip({ 'resume.pdf': '%PDF-1.7' })],
  ['a GIF image', binary('GIF89a')],
  ['a WebP image', binary('RIFF\0\0\0\0WEBP')],
  ['a HEIC image', binary('\0\0\0\x18ftypheic')],
  ['a TIFF image', binary('II*\0')],
  ['JSON data', utf8('{ "error": "expired" }')],
  ['XML data', utf8('<?xml version="1.0"?><Error><Code>AccessDenied</Code></Error>')],
  ['binary data', binary('\x7FELF\x02\x01\x01\0\0\0')],
  ['protected by a password', office('EncryptedPackage')],
  ['cut short', sample('resume.docx').subarray(0, 3000)],
  ['cut short', sample('resume.doc').subarray(0, 3000)],
])('the refusal says "%s"', (cause, bytes) => {
  expect(() => detectFormat(bytes)).toThrow(cause);
});
