import { rendered } from '../../page/changes';
import type { Field } from '../field';
import { onEdit, registered } from '../scan/registry';
import { address, controlOf } from '../scan/scan';
import type { Widget } from '../widgets/widget';
import { WIDGETS } from '../widgets/widgets';

/** Runs an upload, and then puts back what the ATS's parse overwrote: values from before it, and those given meanwhile. */
export async function keepingValues<T>(fields: Field[], upload: () => Promise<T>): Promise<T> {
  const kept = new Map<Field, { value: string } & ReturnType<Widget['remember']>>();
  const keep = (field: Field): void => {
    const [control, widget] = [registered(field.id), WIDGETS[field.kind]];
    if (control) kept.set(field, { value: widget.read(control), ...widget.remember(control) });
  };
  const isOf = ({ id, kind, names }: Field, control: HTMLElement): boolean =>
    registered(id) === control || (kind === 'question' && names[0] === control.getAttribute('name'));
  const others = fields.filter(({ kind }) => kind !== 'file' && kind !== 'locked');
  const [start, watching] = [address(), new AbortController()];
  others.forEach(keep);
  onEdit((control) => others.filter((field) => isOf(field, control)).forEach(keep), watching.signal);
  const result = await upload().finally(() => watching.abort());

  for (const [{ id, kind }, { value, restore }] of kept) {
    const control = value && address() === start && controlOf(id);
    if (!control || WIDGETS[kind].read(control) === value) continue;
    await restore(control);
    await rendered();
  }
  return result;
}
