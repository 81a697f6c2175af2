import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { fetchFile, findCandidates } from '@/core/capture/capture';
import { listenInForm } from '@/core/extension/filling/page';
import { toPage } from '@/core/extension/messages';

/** The content script. It is injected at each click on the toolbar button, and listens only once. */
export default defineUnlistedScript(() => {
  if ('mslefIsListening' in globalThis) return;
  Object.assign(globalThis, { mslefIsListening: true });

  toPage.onMessage('findCandidates', findCandidates);
  toPage.onMessage('fetchFile', ({ data }) => fetchFile(data));
  listenInForm();
});
