import { squash } from '../resume/text';
import type { Step } from './field';
import type { TextControl } from './scan';

/** Carries out a plan, and counts the values that the page has kept. */
export async function fill(controls: TextControl[], steps: Step[]): Promise<number> {
  const written = steps.flatMap(({ field, value }) => {
    const control = controls[field];
    if (!control || control.value) return [];
    control.value = value;
    // Frameworks learn of a value only through events, and many validate on leaving the input.
    for (const type of ['input', 'change', 'focusout'])
      control.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
    return [{ control, value }];
  });
  // A page that refuses a value takes it back when it next renders.
  await new Promise((resolve) => setTimeout(resolve));
  return written.filter(({ control, value }) => control.isConnected && squash(control.value) === squash(value)).length;
}
