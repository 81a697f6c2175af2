import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import type { Content } from '@/core/document/document';

/** The web page is the demo's own. */
export const sample = (name: string): Uint8Array =>
  new Uint8Array(readFileSync(`${name === 'resume.html' ? 'demo/site' : 'test/samples'}/${name}`));

export const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

export const zip = (parts: Record<string, string>): Uint8Array =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([path, text]) => [path, utf8(text)])));

export const texts = ({ lines }: Content): string[] => lines.map((line) => line.text);

/** The sample, with the name of one of its streams replaced by another. */
export function renameStream(bytes: Uint8Array, from: string, to: string): Uint8Array {
  const file = Buffer.from(bytes);
  file.write(`${to}\0`, file.indexOf(from, 0, 'utf16le'), 'utf16le');
  return file;
}
