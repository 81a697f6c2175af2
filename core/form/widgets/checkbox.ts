import { click } from '../../page/events';
import { TICKED } from '../options';
import type { Widget } from './widget';

export const checkbox: Widget<HTMLInputElement> = {
  read(control) {
    if (control.checked) return TICKED;
    const isAnswered = control.type === 'radio' && groupOf(control).some(({ checked }) => checked);
    return isAnswered ? TICKED : '';
  },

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

function groupOf(control: HTMLInputElement): HTMLInputElement[] {
  const root = control.getRootNode() as ParentNode;
  return [...root.querySelectorAll<HTMLInputElement>(`input[name="${CSS.escape(control.name)}"]`)];
}
