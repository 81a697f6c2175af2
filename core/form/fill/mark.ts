import { boxOf } from '../widgets/picks';

const OUTLINE = { outline: '2px dashed #d97706', outlineOffset: '2px' };

/** Outlines a control until the person edits it. An animation leaves the page's own attributes and styles alone. */
export function markDoubtful(control: HTMLElement): () => void {
  const target = control.role === 'combobox' ? boxOf(control) : control;
  const mark = target.animate([OUTLINE, OUTLINE], { fill: 'forwards' });
  control.addEventListener('input', ({ isTrusted }) => isTrusted && mark.cancel());
  return () => mark.cancel();
}
