import { Copy, EyeOff, Plus } from 'lucide-preact';
import { type ComponentChildren, Fragment, type JSX } from 'preact';
import { toWorker } from '@/core/extension/messages';
import { newEntry } from '@/core/resume/corrections/corrections';
import type { Cell } from '@/core/resume/corrections/sheet';
import { isIdentity } from '@/core/resume/identity';
import { ENTRY_FIELDS, type Field, HISTORIES, type History, type List, LISTS } from '@/core/resume/schema';
import { Menu } from '../menu';
import { copy } from './actions';
import { elementAt, useDesk } from './desk';
import { Detail } from './detail';
import { Editor } from './editor';
import { Entry } from './entry';
import { Row, Value } from './value';
import { ENTRY_NAMES, HEADINGS, LABELS } from './wording';
import './fields.css';

/** That one of these is missing is worth a row. */
const EXPECTED: Field[] = ['name', 'email', 'phone'];

/** Without `isWhole` it is only the candidate's own fields, which come first on the screen. */
export function Fields({ isWhole }: { isWhole: boolean }): JSX.Element {
  return (
    <>
      <Basics />
      {isWhole && HISTORIES.map((history) => <Entries key={history} history={history} />)}
      {isWhole && LISTS.map((list) => <Items key={list} list={list} />)}
    </>
  );
}

function Heading({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="heading">
      <h2>{title}</h2>
      {children}
    </div>
  );
}

function Basics(): JSX.Element {
  const { job, sheet, isBlind, editing, edit } = useDesk();
  const cells = sheet.basics.filter(({ field }) => !isBlind || !isIdentity(field));
  const shown = cells.filter(
    ({ place, field, verdict, voted }) => verdict || voted || editing === place || EXPECTED.includes(field),
  );
  const missing = cells.filter((cell) => !shown.includes(cell));
  return (
    <section class="fields">
      <Heading title="Candidate">
        <span class="quiet">{job.result.isCalibrated ? 'Confidence' : 'Estimated confidence'}</span>
        {missing.length > 0 && (
          <Menu label="Add a field" face={<Plus size={14} />} place="basics">
            {missing.map(({ place, field }) => (
              <button key={place} onClick={() => edit(place)}>
                {LABELS[field]}
              </button>
            ))}
          </Menu>
        )}
      </Heading>
      {isBlind && (
        <p class="aside">
          <EyeOff size={13} /> The name and contact details are hidden.
        </p>
      )}
      {shown.map((cell) => (
        <Row key={cell.place} cell={cell} />
      ))}
    </section>
  );
}

function AddButton({ what, place, onClick }: { what: string; place: string; onClick: () => void }): JSX.Element {
  const label = `Add a ${what.toLowerCase()}`;
  return (
    <button class="ghost icon" aria-label={label} title={label} data-place={place} onClick={onClick}>
      <Plus size={14} />
    </button>
  );
}

function Entries({ history }: { history: History }): JSX.Element {
  const { job, sheet, attempt, edit } = useDesk();
  function add(): void {
    const within = newEntry(history);
    const sent = toWorker.sendMessage('correct', { jobId: job.id, within });
    attempt(sent.then(() => edit(`${within.place}/${ENTRY_FIELDS[history][0]}`)));
  }
  return (
    <section class="fields">
      <Heading title={HEADINGS[history]}>
        {sheet[history].length === 0 && <span class="quiet">None found</span>}
        <AddButton what={ENTRY_NAMES[history]} place={history} onClick={add} />
      </Heading>
      {sheet[history].map((card, i) => (
        <Entry key={card.place} card={card} number={i + 1} />
      ))}
    </section>
  );
}

function Items({ list }: { list: List }): JSX.Element {
  const desk = useDesk();
  const cells = desk.sheet[list];
  const values = cells.flatMap(({ verdict }) => verdict?.value ?? []);
  const opened = cells.find(({ place }) => place === desk.opened);
  const rowEnd = opened && lastInRowOf(opened, cells).place;
  const copyAll = `Copy all ${list}`;
  return (
    <section class="fields">
      <Heading title={HEADINGS[list]}>
        {cells.length === 0 && <span class="quiet">None found</span>}
        {cells.some(({ isLost, verdict }) => isLost && !verdict) && (
          <span class="quiet">Dashed ones lost the vote</span>
        )}
        {values.length > 1 && (
          <button class="ghost icon" aria-label={copyAll} title={copyAll} onClick={() => copy(desk, values.join(', '))}>
            <Copy size={13} />
          </button>
        )}
        <AddButton what={LABELS[list]} place={list} onClick={() => desk.edit(list)} />
      </Heading>
      <div class="chips">
        {cells.map((cell) => (
          <Fragment key={cell.place}>
            <Value cell={cell} />
            {opened && cell.place === rowEnd && <Detail key={opened.place} cell={opened} />}
          </Fragment>
        ))}
        {desk.editing === list && <Editor cell={{ place: list, field: list, isEdited: false }} isNew />}
      </div>
    </section>
  );
}

/** A chip's details open under its row, so that they are near it and push no chip aside. */
function lastInRowOf(chip: Cell, all: Cell[]): Cell {
  const top = elementAt(chip.place)?.offsetTop;
  return all.findLast(({ place }) => top !== undefined && elementAt(place)?.offsetTop === top) ?? chip;
}
