import { ArrowUpRight, Check, Minus, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Cell } from '@/core/resume/corrections/sheet';
import { hrefOf } from '@/core/resume/href';
import type { Verdict } from '@/core/resume/schema';
import { squash } from '@/core/resume/text';
import { actionsOn, adoptionsOn } from './actions';
import { type Desk, useDesk } from './desk';
import { Quote } from './quote';
import { LABELS, spelled } from './wording';

/** Where a value came from, who voted for what, and what can be done about it. */
export function Detail({ cell }: { cell: Cell }): JSX.Element | null {
  const desk = useDesk();
  const box = useRef<HTMLDivElement>(null);
  // This comes after the list has steadied itself.
  useEffect(() => {
    box.current?.scrollIntoView({ block: 'nearest' });
  }, [cell.place]);
  const shown = cell.verdict ?? cell.voted;
  if (!shown) return null;
  const { source } = shown;
  const href = cell.verdict && hrefOf(cell.field, cell.verdict.value);
  const adoptions = adoptionsOn(cell, desk);
  return (
    <div ref={box} class="detail" role="group" aria-label={`${LABELS[cell.field]}: evidence`} data-of={cell.place}>
      {source && (
        <p class="evidence">
          <Quote lines={desk.lines} source={source} />
          <span class="where">Line {source.line + 1}</span>
        </p>
      )}
      <p class="quiet">{explain(cell, shown, desk)}</p>
      {shown.votes.length > 0 && <Votes cell={cell} shown={shown} />}
      {adoptions.map(({ label, keys: [key], run }) => (
        <button key={key} class="secondary small runner-up" aria-keyshortcuts={key} onClick={run}>
          <span class="quiet">Use</span> <span class="text">{label}</span>
          <kbd aria-hidden="true">{key}</kbd>
        </button>
      ))}
      <div class="tools">
        {actionsOn(cell, desk).map(({ label, icon: Icon, keys: [key = ''], run }, i) => (
          <button
            key={label}
            class={i === 0 ? 'secondary small' : 'ghost small'}
            title={`${label} (${key.length > 1 ? key : key.toUpperCase()})`}
            aria-keyshortcuts={key}
            onClick={run}
          >
            <Icon size={13} />
            {label}
          </button>
        ))}
        {href && (
          <a class="button ghost small" href={href} target="_blank" rel="noreferrer">
            <ArrowUpRight size={13} />
            Open
          </a>
        )}
      </div>
    </div>
  );
}

function Votes({ cell: { field }, shown }: { cell: Cell; shown: Verdict }): JSX.Element {
  const { veil } = useDesk();
  return (
    <table aria-label="Votes">
      <tbody>
        {shown.votes.map(({ voter, weight, value }) => {
          const agrees = value !== null && squash(value) === squash(shown.value);
          const Icon = agrees ? Check : value === null ? Minus : X;
          return (
            <tr key={voter} class={agrees ? 'agrees' : undefined}>
              <th scope="row">
                <Icon size={12} strokeWidth={2.5} /> {voter}
              </th>
              <td class="weight">×{weight}</td>
              <td>
                <span class="said">{value === null ? <i>left it out</i> : veil(spelled(field, value))}</span>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function explain({ voted, verdict, isLost }: Cell, shown: Verdict, { job: { result } }: Desk): string {
  const isOpen = !shown.settled && result.waiting > 0;
  if (!verdict)
    return isLost ? `It ${isOpen ? 'is losing' : 'lost'} the vote, so it is left out.` : 'You removed this.';
  if (verdict.checked) {
    const deed = !voted || isLost ? 'added' : voted.value === verdict.value ? 'confirmed' : 'corrected';
    return `You ${deed} this. ${verdict.source ? 'No vote will change it.' : 'The resume does not have these words.'}`;
  }
  return [
    !verdict.source && 'Inferred: the resume does not state it.',
    verdict.decidedBy && `Settled by ${verdict.decidedBy}, the arbiter.`,
    verdict.disputed && 'Disputed: no reading has a majority.',
    `${result.isCalibrated ? '' : 'An estimated '}${Math.round(100 * verdict.confidence)}% likely to be right${isOpen ? ', so far' : ''}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
