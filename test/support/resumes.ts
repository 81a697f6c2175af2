import { readFileSync } from 'node:fs';
import { host } from '@/cli/host';
import { readDocument } from '@/core/document/read';
import { parseResume } from '@/core/ensemble/pipeline';
import { parseSettings } from '@/core/ensemble/settings';

export const DEMO_PDF = 'demo/site/resume.pdf';

/** Parses a file's bytes or a text. */
export async function parse(content, settings = {}, options = {}) {
  return parseResume(await readDocument(Buffer.from(content), host), parseSettings(settings), host, options);
}

export const parseDemo = (settings?, options?) => parse(readFileSync(DEMO_PDF), settings, options);

/** A result, or a part of one, with only its values left. */
export function values(part) {
  return JSON.parse(JSON.stringify(part, (_, node) => (typeof node?.value === 'string' ? node.value : node)));
}
