import { rendered } from '../../page/changes';
import { enter, leave, pressKey, type } from '../../page/events';
import { setText, text } from './text';
import type { Widget } from './widget';

/** A month or a year. Some take typing, and others commit only on an arrow key. */
export const spinbutton: Widget<HTMLInputElement> = {
  ...text,

  async write(control, step) {
    await setText(control, step.text);
    await rendered();
    if (control.isConnected && Number(control.value) !== Number(step.text)) {
      enter(control);
      control.value = String(Number(step.text) - 1);
      pressKey(control, 'ArrowUp');
      await rendered();
      if (Number(control.value) !== Number(step.text)) type(control, step.was);
      leave(control);
    }
    return {};
  },
};
