import { fill } from '../../form/fill';
import { scan, type TextControl } from '../../form/scan';
import { toForm } from './messages';

export function listenInForm(): void {
  let controls: TextControl[] = [];
  toForm.onMessage('scan', () => {
    const found = scan();
    controls = found.map(({ control }) => control);
    return found.map(({ field }) => field);
  });
  toForm.onMessage('fill', ({ data }) => fill(controls, data));
}
