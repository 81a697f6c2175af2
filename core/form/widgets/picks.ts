import { rendered } from '../../page/changes';
import { click, enter, leave, pressKey, type } from '../../page/events';
import { ancestorsOf } from '../../page/tree';
import { singleSpaced } from '../../resume/text';
import { PICKS } from '../sites/markup';
import type { Widget } from './widget';

const OTHER_CONTROL = 'input:not([type=hidden], [aria-hidden=true]), select, textarea, label';
const REMOVER = '[aria-label*=remove i], [aria-label*=clear i], [class*=remove i], [data-automation-id=DELETE_charm]';

/** All of a widget: as much around its input as holds no label and no other control. */
export function boxOf(control: Element): Element {
  let box = control;
  for (const parent of ancestorsOf(control).slice(0, 5)) {
    if ([...parent.querySelectorAll(OTHER_CONTROL)].some((other) => other !== control)) break;
    box = parent;
  }
  return box;
}

/** The chips or the text that a widget shows beside its input for what was picked. */
export function picksOf(control: Element): HTMLElement[] {
  const picks = [...boxOf(control).querySelectorAll<HTMLElement>(PICKS)].filter((pick) => !pick.contains(control));
  return picks.filter((pick) => !picks.some((outer) => outer !== pick && outer.contains(pick)));
}

export const textOfPick = ({ innerText }: HTMLElement): string => singleSpaced(innerText.replace(/[×✕]/g, ''));

export const readPicks = (control: Element): string => picksOf(control).map(textOfPick).join(', ');

/** Picks are added at the end, so they are taken back from there, while the widget lets them go. */
export function rememberPicks(original: HTMLElement): ReturnType<Widget['remember']> {
  const kept = picksOf(original).length;
  const typed = original instanceof HTMLInputElement ? original.value : '';
  const restore = async (control: HTMLElement): Promise<void> => {
    enter(control);
    if (control instanceof HTMLInputElement && !control.readOnly && control.value !== typed) type(control, typed);
    for (let count = picksOf(control).length; count > kept; count--) {
      const remover = picksOf(control).at(-1)?.querySelector(REMOVER);
      if (remover) click(remover);
      else pressKey(control, 'Backspace');
      await rendered();
      if (picksOf(control).length >= count) break;
    }
    leave(control);
  };
  return { restore };
}
