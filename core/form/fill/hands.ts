import { Changes, rendered } from '../../page/changes';
import { click } from '../../page/events';
import { elementsOf } from '../../page/tree';
import type { Result, Step } from '../field';
import { CONTROL, kindOf } from '../scan/controls';
import { registered } from '../scan/registry';
import { address, scan } from '../scan/scan';
import type { Widget } from '../widgets/widget';
import { WIDGETS } from '../widgets/widgets';
import { markDoubtful } from './mark';

/** The part of a fill that runs in the page. */

interface Change {
  widget: Widget;
  before: string;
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

function controlOf(id: number): HTMLElement | undefined {
  // A scan hands the id on to the control's replacement.
  if (!registered(id)) scan();
  return registered(id);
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
  for (const other of kind === 'file' ? scan().fields : []) {
    const element = registered(other.id);
    if (element && other.kind !== 'question') note(other.id, element, WIDGETS[other.kind]);
  }
  const change = note(step.field, control, WIDGETS[kind]);
  const result = await WIDGETS[kind].write(control, step);
  if (step.isDoubtful && !result.problem) change.unmark = markDoubtful(control);
  return result;
}

export async function addRow(id: number): Promise<void> {
  const count = (): number => elementsOf(document).filter((element) => element.matches(CONTROL)).length;
  const [button, before] = [controlOf(id), count()];
  if (!button) return;
  await Changes.during(async (changes) => {
    click(button);
    await changes.settle({ quiet: 500, limit: 4000, isDone: () => count() > before });
  });
}

/** Gives the page time to take back what it refuses, and notes what stands. */
export async function finish(): Promise<void> {
  forgetOtherRecord();
  await Changes.during((changes) => changes.settle({ quiet: 60, limit: 600 }));
  for (const [id, change] of journal) {
    change.after ??= read(id, change.widget);
    if (change.after !== change.before) continue;
    change.unmark?.();
    journal.delete(id);
  }
}

/** Takes back every change that the person has not built on. Returns the fields that are not as they were. */
export async function undo(): Promise<number[]> {
  const changes = [...journal].toReversed();
  journal.clear();
  for (const [id, { widget, after, state, unmark }] of changes) {
    const control = controlOf(id);
    unmark?.();
    if (control && widget.read(control) === after) await state.restore(control);
    await rendered();
  }
  return changes.filter(([id, { widget, before }]) => read(id, widget) !== before).map(([id]) => id);
}
