import { Changes, rendered } from '../../page/changes';
import { click } from '../../page/events';
import { elementsOf } from '../../page/tree';
import type { Result, Step } from '../field';
import { CONTROL, kindOf } from '../scan/controls';
import { registered } from '../scan/registry';
import { scan } from '../scan/scan';
import type { Widget } from '../widgets/widget';
import { WIDGETS } from '../widgets/widgets';
import { markDoubtful } from './mark';

/** The part of a fill that runs in the page. */

interface Change {
  field: number;
  widget: Widget;
  before: string;
  /** What the field showed when the fill was over. */
  after?: string;
  state: ReturnType<Widget['remember']>;
  unmark?: () => void;
}

let journal: Change[] = [];

function controlOf(id: number): HTMLElement | undefined {
  // A scan hands the id on to the control's replacement.
  if (!registered(id)) scan();
  return registered(id);
}

export async function write(step: Step): Promise<Result> {
  const control = controlOf(step.field);
  const kind = control && kindOf(control);
  if (!kind || WIDGETS[kind].read(control) !== step.was) return { problem: 'changed' };
  const widget = WIDGETS[kind];
  const change: Change = { field: step.field, widget, before: step.was, state: widget.remember(control) };
  journal.push(change);
  const result = await widget.write(control, step);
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
  await Changes.during((changes) => changes.settle({ quiet: 60, limit: 600 }));
  for (const change of journal) {
    const control = controlOf(change.field);
    change.after ??= control && change.widget.read(control);
  }
}

/** Takes back every change that the person has not built on. Returns the fields that are not as they were. */
export async function undo(): Promise<number[]> {
  const changes = journal.toReversed();
  const stuck = new Set<number>();
  journal = [];
  for (const { field, widget, before, after, state, unmark } of changes) {
    const read = (): string | undefined => {
      const control = controlOf(field);
      return control && widget.read(control);
    };
    unmark?.();
    const control = controlOf(field);
    if (control && read() === after && after !== before) await state.restore(control);
    await rendered();
    if (read() === before) stuck.delete(field);
    else stuck.add(field);
  }
  return [...stuck];
}
