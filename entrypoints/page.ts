import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { fetchFile, findCandidates } from '@/core/capture/capture';
import { toPage } from '@/core/extension/messages';
import { fill } from '@/core/form/fill';
import { scan, type TextControl } from '@/core/form/scan';

/** The content script. It is injected at each click on the toolbar button, and listens only once. */
export default defineUnlistedScript(() => {
  if ('mslefIsListening' in globalThis) return;
  Object.assign(globalThis, { mslefIsListening: true });

  let controls: TextControl[] = [];
  toPage.onMessage('findCandidates', findCandidates);
  toPage.onMessage('fetchFile', ({ data }) => fetchFile(data));
  toPage.onMessage('scan', () => {
    const found = scan();
    controls = found.map(({ control }) => control);
    return found.map(({ field }) => field);
  });
  toPage.onMessage('fill', ({ data }) => fill(controls, data));
});
