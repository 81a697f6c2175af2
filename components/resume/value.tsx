import { Copy, Pencil, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Cell } from '@/core/resume/corrections/sheet';
import { isDoubtful } from '@/core/resume/doubt';
import { copy } from './actions';
import { Confidence } from './confidence';
import { useDesk } from './desk';
import { Detail } from './detail';
import { Editor } from './editor';
import { LABELS, spelled } from './wording';

const SCHEME = /^https:\/\/(?:www\.)?/;

/** One value with its confidence, as a row or as a chip. It opens its evidence. */
export function Value({ cell }: { cell: Cell }): JSX.Element {
  const desk = useDesk();
  const { place, field, verdict, voted, isLost } = cell;
  if (desk.editing === place) return <Editor cell={cell} />;
  const shown = verdict ?? voted;
  const isOpen = desk.opened === place;
  const state = verdict ? (isDoubtful(verdict) ? 'doubtful' : '') : isLost ? 'lost' : voted ? 'removed' : 'missing';
  return (
    <button
      class={`value ${state}`}
      data-place={place}
      aria-expanded={shown && isOpen}
      onFocus={() => desk.point(shown?.source)}
      onClick={() => (shown ? desk.open(isOpen ? undefined : place) : desk.edit(place))}
    >
      <span class="label">{LABELS[field]}</span>
      <span class="text">{shown ? desk.veil(spelled(field, shown.value)).replace(SCHEME, '') : 'Not found'}</span>
      {verdict ? (
        <Confidence verdict={verdict} />
      ) : (
        <span class="confidence">
          {state !== 'removed' && <Plus size={12} />}
          <span class="word">{isLost ? 'Lost the vote' : voted ? 'Removed' : 'Add'}</span>
        </span>
      )}
    </button>
  );
}

export function Row({ cell }: { cell: Cell }): JSX.Element {
  const desk = useDesk();
  const { place, field, verdict } = cell;
  return (
    <>
      <div class="row" data-field={field}>
        <Value cell={cell} />
        {verdict && desk.editing !== place && (
          // These are for the pointer. The keyboard has E and C, and the buttons in the details.
          <div class="quick">
            <button
              class="ghost icon"
              tabIndex={-1}
              aria-label={`Edit ${LABELS[field]}`}
              title="Edit (E)"
              onClick={() => desk.edit(place)}
            >
              <Pencil size={13} />
            </button>
            <button
              class="ghost icon"
              tabIndex={-1}
              aria-label={`Copy ${LABELS[field]}`}
              title="Copy (C)"
              onClick={() => copy(desk, spelled(field, verdict.value))}
            >
              <Copy size={13} />
            </button>
          </div>
        )}
      </div>
      {desk.opened === place && <Detail cell={cell} />}
    </>
  );
}
