import { createRecogniser } from '@/core/document/ocr/tesseract';
import { toOffscreen, toWorker } from '@/core/extension/messages';

const recognise = createRecogniser(() => ({
  workerPath: '/assets/tesseract-worker.js',
  corePath: '/assets/tesseract-core.js',
  langPath: '/assets',
  // An extension may not run a worker from a blob.
  workerBlobURL: false,
}));

toOffscreen.onMessage('recognise', ({ data: { id, base64, language } }) =>
  recognise(
    Uint8Array.fromBase64(base64),
    language,
    (share) => void toWorker.sendMessage('ocrProgress', { id, share }),
  ),
);
