import type { Source } from '@/core/resume/schema';

/** The part of one line that a source covers. */
export interface Span {
  line: number;
  from: number;
  to: number;
}

export function spansOf(source?: Source): Span[] {
  if (!source) return [];
  return source.text.split('\n').map(({ length }, i) => {
    const from = i === 0 ? source.column : 0;
    return { line: source.line + i, from, to: from + length };
  });
}
