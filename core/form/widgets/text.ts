import { announce, enter, leave, type } from '../../page/events';
import type { Widget } from './widget';

type TextControl = HTMLInputElement | HTMLTextAreaElement;

/** What a page puts into a box to start the person off: a mask, a dialling code or a scheme. */
const STARTER = /^(?:\+\d{1,3})?[\s_()./-]*$|^https?:\/\/$/;

export async function setText(control: TextControl, value: string): Promise<void> {
  enter(control);
  type(control, value);
  announce(control, 'change');
  // A page that validates on leaving reads the value from its own state, which its renderer updates first.
  await Promise.resolve();
  leave(control);
}

export const text: Widget<TextControl> = {
  read: ({ value }) => (STARTER.test(value) ? '' : value.trim()),

  async write(control, step) {
    await setText(control, step.text);
    return {};
  },

  remember: ({ value }) => ({ restore: (control) => setText(control, value) }),
};
