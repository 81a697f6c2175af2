import { finish, undo, write } from '../../form/fill/hands';
import { addRow, saveRow } from '../../form/fill/rows';
import { watchEdits } from '../../form/scan/registry';
import { address, scan } from '../../form/scan/scan';
import { toForm } from './messages';

/** A single-page ATS shows the next record in the same controls. */
function requireAddress(url: string): void {
  if (url !== address()) throw new Error('The page changed during the fill.');
}

export function listenInForm(): void {
  watchEdits();
  toForm.onMessage('scanForm', scan);
  toForm.onMessage('writeField', ({ data: { url, step } }) => {
    requireAddress(url);
    return write(step);
  });
  toForm.onMessage('addRow', ({ data: { url, adder } }) => {
    requireAddress(url);
    return addRow(adder);
  });
  toForm.onMessage('saveRow', ({ data: { url, fields } }) => {
    requireAddress(url);
    return saveRow(fields);
  });
  toForm.onMessage('finishFill', finish);
  toForm.onMessage('undoWrites', undo);
}
