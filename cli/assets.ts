import { createRequire } from 'node:module';
import type { Asset, OcrLanguage } from '../core/document/host';

const { resolve } = createRequire(import.meta.url);

/** Where an asset is installed. The command line reads it there, and the extension's build copies it. */
export const assetPath = (name: Asset): string =>
  resolve(name === 'pdfium.wasm' ? '@embedpdf/pdfium/pdfium.wasm' : `#weights/${name}`);

export const ocrModelPath = (language: OcrLanguage): string =>
  resolve(`@tesseract.js-data/${language}/4.0.0_best_int/${language}.traineddata.gz`);
