import { type Cell, cellsOf } from '@/core/resume/corrections/sheet';
import { isDoubtful } from '@/core/resume/doubt';
import { isIdentity } from '@/core/resume/identity';
import { actionsOn, adoptionsOn } from './actions';
import { type Desk, elementAt } from './desk';

export const SHORTCUTS = {
  'Next doubtful value': ['N'],
  'The one before': ['Shift', 'N'],
  Move: ['↑', '↓'],
  'Show the evidence': ['Enter'],
  Confirm: ['Y'],
  'Use a runner-up': ['1', '2'],
  Edit: ['E'],
  Copy: ['C'],
  Remove: ['Del'],
  Revert: ['U'],
};

const visibleCells = ({ sheet, isBlind }: Desk): Cell[] =>
  cellsOf(sheet).filter(({ field }) => !isBlind || !isIdentity(field));

export const doubtsOn = (desk: Desk): Cell[] => visibleCells(desk).filter(({ verdict }) => isDoubtful(verdict));

/** The place that has the focus, or whose details have. */
function focusedPlace(): string | undefined {
  const { place, of } = document.activeElement?.closest<HTMLElement>('[data-place], [data-of]')?.dataset ?? {};
  return place ?? of;
}

/** Opens the next doubtful value in a direction, and goes round at the end. */
export function stepToDoubt(desk: Desk, direction: 1 | -1): void {
  const cells = direction > 0 ? visibleCells(desk) : visibleCells(desk).toReversed();
  const from = cells.findIndex(({ place }) => place === (focusedPlace() ?? desk.opened));
  const next = [...cells.slice(from + 1), ...cells].find(({ verdict }) => isDoubtful(verdict));
  if (!next) return desk.tell('Nothing is left to check');
  desk.open(next.place);
  desk.focus(next.place);
}

function move(desk: Desk, direction: 1 | -1): void {
  const stops = [...document.querySelectorAll<HTMLElement>('.value, .entry.removed button')];
  const [focused, side] = [elementAt(focusedPlace() ?? ''), direction > 0 ? 'FOLLOWING' : 'PRECEDING'] as const;
  const next = (direction > 0 ? stops : stops.toReversed()).find(
    (stop) => !focused || focused.compareDocumentPosition(stop) & Node[`DOCUMENT_POSITION_${side}`],
  );
  if (next?.dataset.place) desk.focus(next.dataset.place);
}

const DIRECTIONS: Record<string, 1 | -1> = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1 };

/** Gives whether the key was one of the fields'. */
export function answerKey({ key: pressed, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent, desk: Desk): boolean {
  if (ctrlKey || metaKey || altKey) return false;
  const key = pressed.length === 1 ? pressed.toLowerCase() : pressed;
  const cell = visibleCells(desk).find(({ place }) => place === focusedPlace());
  // A runner-up can be chosen only where it can be seen.
  const actions = cell
    ? [...actionsOn(cell, desk), ...(desk.opened === cell.place ? adoptionsOn(cell, desk) : [])]
    : [];
  const action = actions.find(({ keys }) => keys.includes(key));
  // Elsewhere the arrows scroll.
  const direction = document.activeElement?.closest('.document, nav, footer') ? undefined : DIRECTIONS[key];

  if (action) action.run();
  else if (direction) move(desk, direction);
  else if (key === 'n') stepToDoubt(desk, shiftKey ? -1 : 1);
  else if (key === 'Escape' && desk.opened) {
    desk.focus(desk.opened);
    desk.open(undefined);
  } else return false;
  return true;
}
