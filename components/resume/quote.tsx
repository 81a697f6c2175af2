import type { JSX } from 'preact';
import { linesOf, type Source } from '@/core/resume/schema';
import { withoutBullet } from '@/core/resume/text';

const CONTEXT = 48;

/** A source's words, marked among those around them. */
export function Quote({ lines, source }: { lines: string[]; source: Source }): JSX.Element {
  const block = linesOf(source)
    .map((line) => lines[line])
    .join('\n');
  const end = source.column + source.text.length;
  const [before, after] = [withoutBullet(block.slice(0, source.column)), block.slice(end)];
  return (
    <span class="quote">
      {before.length > CONTEXT ? `…${before.slice(-CONTEXT).replace(/^\S*/, '')}` : before}
      <mark>{block.slice(source.column, end)}</mark>
      {after.length > CONTEXT ? `${after.slice(0, CONTEXT).replace(/\S*$/, '')}…` : after}
    </span>
  );
}
