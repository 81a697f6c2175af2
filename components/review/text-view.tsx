import type { JSX } from 'preact';
import { useDesk } from '../resume/desk';
import { spansOf } from './spans';

/** The document as the voters read it. */
export function TextView(): JSX.Element {
  const { job, lines, pointed } = useDesk();
  const spans = spansOf(pointed);
  return (
    <div class="sheet">
      {lines.map((text, line) => {
        const { bold, italic, spaced } = job.document.lines[line] ?? {};
        const span = spans.find((each) => each.line === line);
        return (
          <p key={line} class={[bold && 'bold', italic && 'italic', spaced && 'spaced'].filter(Boolean).join(' ')}>
            {span ? (
              <>
                {text.slice(0, span.from)}
                <mark class="pointed">{text.slice(span.from, span.to)}</mark>
                {text.slice(span.to)}
              </>
            ) : (
              text
            )}
          </p>
        );
      })}
    </div>
  );
}
