import { Ellipsis, Plus, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { toWorker } from '@/core/extension/messages';
import type { Card } from '@/core/resume/corrections/sheet';
import { Menu } from '../menu';
import { useDesk } from './desk';
import { Editor } from './editor';
import { Row } from './value';
import { ENTRY_NAMES, LABELS } from './wording';

/** One job or one degree. */
export function Entry({ card, number }: { card: Card; number: number }): JSX.Element {
  const desk = useDesk();
  const { fields, bullets, ...within } = card;
  const name = `${ENTRY_NAMES[card.history]} ${number}`;
  const newPoint = `${card.place}/bullets`;
  const missing = fields.filter(({ place, verdict, voted }) => !verdict && !voted && desk.editing !== place);
  // An entry that the user adds shows all its fields, since they are about to be filled in.
  const shown = fields.some(({ voted }) => voted) ? fields.filter((cell) => !missing.includes(cell)) : fields;

  function setRemoved(isRemoved: boolean): void {
    const sent = toWorker.sendMessage('correct', { jobId: desk.job.id, within: { ...within, isRemoved } });
    desk.attempt(sent.then(() => desk.focus(card.place)));
  }

  if (card.isRemoved)
    return (
      <div class="entry removed">
        <s>{desk.veil(fields.find(({ verdict }) => verdict)?.verdict?.value ?? name)}</s>
        <button class="plain" data-place={card.place} aria-label={`Restore ${name}`} onClick={() => setRemoved(false)}>
          Restore
        </button>
      </div>
    );
  return (
    <div class="entry">
      <div class="heading">
        <h3>{name}</h3>
        <Menu label={`Change ${name}`} face={<Ellipsis size={14} />} place={card.place}>
          {missing.map(({ place, field }) => (
            <button key={place} onClick={() => desk.edit(place)}>
              <Plus size={14} /> {LABELS[field]}
            </button>
          ))}
          <button onClick={() => desk.edit(newPoint)}>
            <Plus size={14} /> A point in the description
          </button>
          <hr />
          <button onClick={() => setRemoved(true)}>
            <Trash2 size={14} /> Remove this {ENTRY_NAMES[card.history].toLowerCase()}
          </button>
        </Menu>
      </div>
      {[...shown, ...bullets].map((cell) => (
        <Row key={cell.place} cell={cell} />
      ))}
      {desk.editing === newPoint && (
        <Editor cell={{ place: newPoint, field: 'bullets', isEdited: false, within }} isNew />
      )}
    </div>
  );
}
