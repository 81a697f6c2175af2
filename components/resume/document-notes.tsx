import type { JSX } from 'preact';
import type { HiddenReason } from '@/core/document/document';
import { useDesk } from './desk';

const REASONS: Record<HiddenReason, string> = {
  'background colour': 'In the colour of its background',
  transparent: 'Transparent',
  tiny: 'Too small to read',
  'off the page': 'Off the page',
  covered: 'Covered',
  'marked as hidden': 'Marked as hidden',
};

/** What a person should know about how the file was read. */
export function DocumentNotes(): JSX.Element {
  const { job, veil } = useDesk();
  const { ocr, hidden } = job.document;
  return (
    <>
      {ocr && <p class="notice">The text was recognised from an image, so check names and numbers.</p>}
      {hidden.length > 0 && (
        <details class="notice warning">
          <summary>This file has text that a reader cannot see. It was left out.</summary>
          {hidden.map(({ text, reason }, i) => (
            <p key={i}>
              <b>{REASONS[reason]}:</b> {veil(text)}
            </p>
          ))}
        </details>
      )}
    </>
  );
}
