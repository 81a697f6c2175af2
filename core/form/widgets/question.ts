import { click } from '../../page/events';
import type { Widget } from './widget';

function groupOf(control: HTMLInputElement): HTMLInputElement[] {
  if (!control.name) return [control];
  const root = control.form ?? (control.getRootNode() as ParentNode);
  return [...root.querySelectorAll<HTMLInputElement>(`input[name="${CSS.escape(control.name)}"]`)];
}

/** Radio buttons or tick boxes that share a name. The answer is the person's: it is kept, and never given. */
export const question: Widget<HTMLInputElement> = {
  read: (control) =>
    groupOf(control)
      .flatMap(({ checked }, index) => (checked ? `Option ${index + 1}` : []))
      .join(', '),

  write: () => ({ problem: 'refused' }),

  remember(original) {
    const ticks = groupOf(original).map(({ checked }) => checked);
    return {
      restore(control) {
        for (const [index, box] of groupOf(control).entries())
          if (box.checked !== ticks[index] && (ticks[index] || box.type === 'checkbox')) click(box);
      },
    };
  },
};
