import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { progressKeyOf } from '@/core/extension/job-store';
import { useStored } from '../use-stored';
import type { Intake } from './use-intake';

/** How far the dropped files have come, and which of them failed. */
export function Arrivals({ intake, isBlind }: { intake: Intake; isBlind: boolean }): JSX.Element {
  const { arrivals, total, dismiss } = intake;
  const waiting = arrivals.filter(({ problem }) => problem === undefined);
  const scanned = useStored<number>(waiting[0] && progressKeyOf(waiting[0].ticket));
  const done = total - waiting.length;
  return (
    <div class="arrivals" aria-live="polite">
      {waiting.length > 0 && (
        <label class="notice">
          Reading {done + 1} of {total}
          {typeof scanned === 'number' && ', a scan'}…
          <progress value={done + (scanned ?? 0)} max={total} />
        </label>
      )}
      {arrivals.map(
        ({ ticket, name, problem }) =>
          problem !== undefined && (
            <div key={ticket} class="notice danger">
              <p>
                <b>{isBlind ? 'A file' : name}</b> {problem}
              </p>
              <button class="ghost icon" aria-label="Dismiss" onClick={() => dismiss(ticket)}>
                <X size={13} />
              </button>
            </div>
          ),
      )}
    </div>
  );
}
