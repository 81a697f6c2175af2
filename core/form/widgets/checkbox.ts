import { click } from '../../page/events';
import { TICKED } from '../options';
import type { Widget } from './widget';

export const checkbox: Widget<HTMLInputElement> = {
  read: ({ checked }) => (checked ? TICKED : ''),

  write(control) {
    if (!control.checked) click(control);
    return {};
  },

  remember: ({ checked }) => ({
    restore(control) {
      if (control.checked !== checked) click(control);
    },
  }),
};
