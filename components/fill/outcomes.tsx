import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Target, toFiller } from '@/core/extension/filling/messages';
import type { Filled, FrameOutcome } from '@/core/extension/filling/report-store';
import { type Slot, SLOTS } from '@/core/form/match/slots';

const LISTS = { work: 'Jobs', education: 'Degrees' };

/** What needs the person comes first, and open. */
export function Outcomes({ target, report }: { target: Target; report: Filled }): JSX.Element {
  const [ticked, setTicked] = useState<FrameOutcome[]>([]);
  const having = (status: FrameOutcome['status']): FrameOutcome[] =>
    report.outcomes.filter((each) => each.status === status);
  const toggle = (outcome: FrameOutcome): void =>
    setTicked(ticked.includes(outcome) ? ticked.filter((each) => each !== outcome) : [...ticked, outcome]);
  const teach = ({ frameId, field, key = '' }: FrameOutcome, slot?: Slot): Promise<void> =>
    toFiller.sendMessage('teachField', { ...target, frameId, field, key, slot });
  const useTicked = (): Promise<void> =>
    toFiller.sendMessage('fillTab', { ...target, only: ticked.map(({ frameId, field }) => ({ frameId, field })) });
  const forget = (outcome: FrameOutcome): ComponentChildren =>
    outcome.key && (
      <button class="plain" title="Forget what you picked for this field" onClick={() => teach(outcome)}>
        Forget
      </button>
    );

  return (
    <div class="outcomes">
      {report.shortfalls.map(({ history, missing }) => (
        <p key={history} class="flag">
          {LISTS[history]} that the form has no row for: {missing}.
        </p>
      ))}
      <Group title="Could not be filled" outcomes={having('failed')} isOpen>
        {(outcome) => (
          <>
            <CopyButton outcome={outcome} />
            {forget(outcome)}
          </>
        )}
      </Group>
      <Group title="Yours to decide" outcomes={having('offered')} isOpen>
        {(outcome) => (
          <input
            type="checkbox"
            aria-label={`Use the resume's value for ${outcome.label}`}
            checked={ticked.includes(outcome)}
            onChange={() => toggle(outcome)}
          />
        )}
      </Group>
      {having('offered').length > 0 && (
        <button class="plain" disabled={ticked.length === 0} onClick={useTicked}>
          Replace the ticked ones
        </button>
      )}
      <Group title="Left for you" outcomes={having('left')} isOpen>
        {(outcome) =>
          outcome.note
            ? forget(outcome)
            : outcome.key && <SlotPicker label={outcome.label} onPick={(slot) => teach(outcome, slot)} />
        }
      </Group>
      <Group title="In the form" outcomes={having('filled')} isOpen={having('filled').some((each) => each.isDoubtful)}>
        {forget}
      </Group>
    </div>
  );
}

interface GroupProps {
  title: string;
  outcomes: FrameOutcome[];
  isOpen: boolean;
  /** What the user can do about an outcome. */
  children: (outcome: FrameOutcome) => ComponentChildren;
}

function Group({ title, outcomes, isOpen, children }: GroupProps): JSX.Element | null {
  if (outcomes.length === 0) return null;
  return (
    <details open={isOpen}>
      <summary>
        {title} <span class="quiet">{outcomes.length}</span>
      </summary>
      <ul>
        {outcomes.map((outcome) => {
          const { frameId, field, label, status, value, held, note, isDoubtful, isRequired } = outcome;
          return (
            <li key={`${frameId}.${field}`}>
              <div>
                <span class="quiet">{label}</span>
                {status === 'left' && isRequired && <span class="flag">required</span>}
                {isDoubtful && <span class="flag">check</span>}
                {value && <div class="written">{held ? `${held} → ${value}` : value}</div>}
                {note && <div class="quiet note">{note}</div>}
              </div>
              {children(outcome)}
            </li>
          );
        })}
      </ul>
    </details>
  );
}

function CopyButton({ outcome: { label, value = '' } }: { outcome: FrameOutcome }): JSX.Element {
  const [isCopied, setCopied] = useState(false);
  return (
    <button
      class="plain"
      title={`Copy ${label}`}
      onClick={() => navigator.clipboard.writeText(value).then(() => setCopied(true))}
    >
      {isCopied ? 'Copied' : 'Copy'}
    </button>
  );
}

function SlotPicker({ label, onPick }: { label: string; onPick: (slot: Slot) => unknown }): JSX.Element {
  return (
    <select aria-label={`Value for ${label}`} onChange={({ currentTarget }) => onPick(currentTarget.value as Slot)}>
      <option value="">Always use…</option>
      {Object.entries(SLOTS)
        .filter(([slot]) => slot !== 'resumeFile')
        .map(([slot, name]) => (
          <option key={slot} value={slot}>
            {name}
          </option>
        ))}
    </select>
  );
}
