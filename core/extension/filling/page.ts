import { addRow, finish, undo, write } from '../../form/fill/hands';
import { watchEdits } from '../../form/scan/registry';
import { address, scan } from '../../form/scan/scan';
import { toForm } from './messages';

export function listenInForm(): void {
  watchEdits();
  toForm.onMessage('scanForm', scan);
  toForm.onMessage('writeField', ({ data: { url, step } }) => {
    // A single-page ATS shows the next record in the same controls.
    if (url !== address()) throw new Error('The page changed during the fill.');
    return write(step);
  });
  toForm.onMessage('addRow', ({ data }) => addRow(data));
  toForm.onMessage('finishFill', finish);
  toForm.onMessage('undoWrites', undo);
}
