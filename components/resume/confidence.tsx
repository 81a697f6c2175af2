import { Check, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { isDoubtful } from '@/core/resume/doubt';
import type { Verdict } from '@/core/resume/schema';
import { useDesk } from './desk';

/** A figure and a shape, so that colour carries nothing on its own. */
export function Confidence({ verdict }: { verdict: Verdict }): JSX.Element {
  const { job } = useDesk();
  if (verdict.checked)
    return (
      <span class="confidence checked">
        <Check size={13} strokeWidth={2.5} />
        <span class="word">Checked</span>
      </span>
    );
  const percent = Math.round(100 * verdict.confidence);
  const isOpen = !verdict.settled && job.result.waiting > 0;
  const note = isOpen ? 'so far' : verdict.disputed ? 'disputed' : isDoubtful(verdict) ? 'doubtful' : '';
  return (
    <span class={isDoubtful(verdict) ? 'confidence doubtful' : 'confidence'}>
      {isDoubtful(verdict) ? (
        <TriangleAlert size={12} strokeWidth={2.25} />
      ) : (
        <span class={isOpen ? 'dial open' : 'dial'} style={{ '--share': `${percent}%` }} />
      )}
      <span class="figure">{percent}%</span>
      {note && <span class="visually-hidden">, {note}</span>}
    </span>
  );
}
