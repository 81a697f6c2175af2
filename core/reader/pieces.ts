import type { Document } from '../document/document';
import type { Claim, Source } from '../resume/schema';
import { singleSpaced } from '../resume/text';

/** The first match of `pattern` in `lines`: its first group if it has one. */
export function findFirst(document: Document, lines: number[], pattern: RegExp): Source | undefined {
  return findAll(document, lines, pattern)[0];
}

export function findAll(document: Document, lines: number[], pattern: RegExp): Source[] {
  const everywhere = new RegExp(pattern, `${pattern.flags}dg`);
  return lines.flatMap((line) =>
    [...(document.lines[line]?.text ?? '').matchAll(everywhere)].map((match) => ({
      line,
      column: match.indices?.[1]?.[0] ?? match.index,
      text: match[1] ?? match[0],
    })),
  );
}

export function claim(source: Source | undefined, confidence: number, normalise = singleSpaced): Claim | undefined {
  return source && { value: normalise(source.text), source, confidence };
}
