import { createRequire } from 'node:module';
import type { Asset } from '../core/document/document';

const { resolve } = createRequire(import.meta.url);

/** Where each asset is installed. The command line reads them there, and the extension's build copies them. */
export const ASSET_PATHS: Record<Asset, string> = {
  'pdfium.wasm': resolve('@embedpdf/pdfium/pdfium.wasm'),
};
