import { Changes, rendered } from '../../page/changes';
import type { Result, Step } from '../field';
import { kindOf } from '../scan/controls';
import { isEdited, registered, retire } from '../scan/registry';
import { address, controlOf, scan } from '../scan/scan';
import type { Widget } from '../widgets/widget';
import { WIDGETS } from '../widgets/widgets';
import { markDoubtful } from './mark';
import { keepingValues } from './put-back';

/** The part of a fill that runs in the page. */

interface Change {
  widget: Widget;
  before: string;
  /** It stands in for `after` when a fill breaks off. A field that only the ATS's parse wrote to has none. */
  written?: string;
  /** What the field showed when the fill was over. */
  after?: string;
  state: ReturnType<Widget['remember']>;
  unmark?: () => void;
}

/** What Undo goes back to, for each field. */
const journal = new Map<number, Change>();

let journalAddress = '';

/** A single-page ATS shows the next record in the same controls, and Undo must not give it the last one's values. */
function forgetOtherRecord(): void {
  if (journalAddress === address()) return;
  for (const { unmark } of journal.values()) unmark?.();
  journal.clear();
  journalAddress = address();
}

function read(id: number, widget: Widget): string | undefined {
  const control = controlOf(id);
  return control && widget.read(control);
}

/** Keeps a field's first state, unless the person has changed it since the last fill. */
function note(id: number, control: HTMLElement, widget: Widget): Change {
  const [known, before] = [journal.get(id), widget.read(control)];
  const isOurs = known && (known.after === undefined || known.after === before);
  const change = isOurs ? { ...known, after: undefined } : { widget, before, state: widget.remember(control) };
  journal.set(id, change);
  return change;
}

export async function write(step: Step): Promise<Result> {
  forgetOtherRecord();
  const control = controlOf(step.field);
  const kind = control && kindOf(control);
  if (!kind || WIDGETS[kind].read(control) !== step.was) return { problem: 'changed' };
  // The ATS's parse of a file may write to any field.
  const exposed = kind === 'file' ? scan().fields : [];
  for (const other of exposed) {
    const element = registered(other.id);
    if (element && other.kind !== 'locked') note(other.id, element, WIDGETS[other.kind]);
  }
  const change = note(step.field, control, WIDGETS[kind]);
  change.written = step.text;
  const act = async (): Promise<Result> => WIDGETS[kind].write(control, step);
  const result = await (kind === 'file' ? keepingValues(exposed, act) : act());
  if (step.isDoubtful && !result.problem) change.unmark = markDoubtful(control);
  return result;
}

/** What Undo cannot reach any more, and the next row's controls must not inherit. */
export function forget(ids: number[]): void {
  for (const id of ids) {
    journal.get(id)?.unmark?.();
    journal.delete(id);
    retire(id);
  }
}

/** Gives the page time to take back what it refuses, and notes what stands. */
export async function finish(): Promise<void> {
  if (journalAddress !== address()) return;
  await Changes.during((changes) => changes.settle({ quiet: 60, limit: 600 }));
  for (const [id, change] of journal) {
    change.after ??= read(id, change.widget);
    const control = registered(id);
    const isThePersons = change.written === undefined && control && isEdited(control);
    if (change.after !== change.before && !isThePersons) continue;
    change.unmark?.();
    journal.delete(id);
  }
}

/** Takes back every change that the person has not built on. Returns the fields that are not as they were. */
export async function undo(): Promise<number[]> {
  const changes = [...journal].toReversed();
  journal.clear();
  for (const [id, { widget, before, written, after = written, state, unmark }] of changes) {
    const control = controlOf(id);
    unmark?.();
    // Another record is rid of this resume's values, and gets none of the last record's.
    const mayRestore = journalAddress === address() || before === '';
    if (control && mayRestore && widget.read(control) === after) await state.restore(control);
    await rendered();
  }
  return changes.filter(([id, { widget, before }]) => read(id, widget) !== before).map(([id]) => id);
}
