import { createRecogniser } from '../document/ocr/tesseract';

/** OCR from the files that the extension ships. It starts a thread, which a page can do and a service worker cannot. */
export const recognise = createRecogniser(() => ({
  workerPath: '/assets/tesseract-worker.js',
  corePath: '/assets/tesseract-core.js',
  langPath: '/assets',
  // An extension may not run a worker from a blob.
  workerBlobURL: false,
}));
