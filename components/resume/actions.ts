import { Check, Copy, type LucideIcon, Pencil, Plus, Trash2, Undo2 } from 'lucide-preact';
import { toWorker } from '@/core/extension/messages';
import type { Cell } from '@/core/resume/corrections/sheet';
import type { Claim } from '@/core/resume/schema';
import type { Desk } from './desk';
import { spelled } from './wording';

/** Something to do with a value. Its button and its key come from the same entry. */
interface Action {
  label: string;
  icon: LucideIcon;
  keys: string[];
  run: () => void;
}

/** Sets a value, removes it with `null`, or without a claim gives it back to the vote. */
function settle(desk: Desk, { place, within }: Cell, news: string, claim?: Claim | null): void {
  const sent = toWorker.sendMessage('correct', { jobId: desk.job.id, within, edit: { place, claim } });
  desk.attempt(sent.then(() => desk.tell(news)));
  // The button that was pressed is about to go.
  desk.focus(place);
}

export function copy(desk: Desk, text: string): void {
  desk.attempt(navigator.clipboard.writeText(text).then(() => desk.tell('Copied')));
}

export function actionsOn(cell: Cell, desk: Desk): Action[] {
  const { place, field, voted, verdict, isEdited, isLost } = cell;
  const edit = { label: 'Edit', icon: Pencil, keys: ['e'], run: () => desk.edit(place) };
  const revert = { label: 'Revert', icon: Undo2, keys: ['u'], run: () => settle(desk, cell, 'Back to the vote') };
  if (!verdict) {
    const addBack = { label: 'Add back', icon: Plus, keys: ['y'], run: () => settle(desk, cell, 'Added', voted) };
    return voted ? [isLost ? addBack : { ...revert, label: 'Restore' }, edit] : [edit];
  }
  const confirm = { label: 'Confirm', icon: Check, keys: ['y'], run: () => settle(desk, cell, 'Checked', verdict) };
  function remove(): void {
    settle(desk, cell, 'Removed', voted && !isLost ? null : undefined);
    if (!voted) desk.focus(adderOf(cell));
  }
  return [
    ...(isEdited ? (voted ? [revert] : []) : [confirm]),
    edit,
    { label: 'Copy', icon: Copy, keys: ['c'], run: () => copy(desk, spelled(field, verdict.value)) },
    { label: 'Remove', icon: Trash2, keys: ['Delete', 'Backspace'], run: remove },
  ];
}

/** The runners-up, each under its number. */
export function adoptionsOn(cell: Cell, desk: Desk): Action[] {
  return (cell.verdict ?? cell.voted ?? { runnersUp: [] }).runnersUp.map((claim, i) => ({
    label: desk.veil(spelled(cell.field, claim.value)),
    icon: Check,
    keys: [String(i + 1)],
    run: () => settle(desk, cell, 'Corrected', claim),
  }));
}

/** The place of the control that adds such a value. */
export const adderOf = ({ place, within }: Pick<Cell, 'place' | 'within'>): string =>
  within?.place ?? place.split('/')[0] ?? '';
