import pLimit from 'p-limit';
import { browser } from 'wxt/browser';
import type { Host, OnProgress } from '../document/host';
import { toOffscreen } from './messages';

const listeners = new Map<string, OnProgress>();
/** An extension has one offscreen page at most. */
const inTurn = pLimit(1);

const recogniseOffscreen: Host['recognise'] = (image, language, onProgress) =>
  inTurn(async () => {
    const id = crypto.randomUUID();
    listeners.set(id, onProgress);
    if (!(await browser.offscreen.hasDocument())) {
      await browser.offscreen.createDocument({
        url: '/offscreen.html',
        reasons: ['WORKERS'],
        justification: 'To read scanned resumes.',
      });
    }
    try {
      return await toOffscreen.sendMessage('recognise', { id, base64: image.toBase64(), language });
    } finally {
      listeners.delete(id);
      await browser.offscreen.closeDocument();
    }
  });

export const host: Host = {
  loadAsset: async (name) => (await fetch(`/assets/${name}`)).arrayBuffer(),
  // Firefox has no offscreen pages, and needs none: its worker is a page.
  recognise: import.meta.env.FIREFOX ? async (...job) => (await import('./ocr')).recognise(...job) : recogniseOffscreen,
};

export function reportOcrProgress(id: string, share: number): void {
  listeners.get(id)?.(share);
}
