import { createRequire } from 'node:module';
import type { Asset, OcrLanguage } from '../core/document/host';

const { resolve } = createRequire(import.meta.url);

/** Where each asset is installed. The command line reads them there, and the extension's build copies them. */
export const ASSET_PATHS: Record<Asset, string> = {
  'pdfium.wasm': resolve('@embedpdf/pdfium/pdfium.wasm'),
};

export const ocrModelPath = (language: OcrLanguage): string =>
  resolve(`@tesseract.js-data/${language}/4.0.0_best_int/${language}.traineddata.gz`);
