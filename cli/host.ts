import { readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Host } from '../core/document/host';
import { assetPath, ocrModelPath } from './assets';

let recogniser: Promise<Host['recognise']> | undefined;

async function loadRecogniser(): Promise<Host['recognise']> {
  const { createRecogniser } = await import('../core/document/ocr/tesseract');
  return createRecogniser((language) => ({ langPath: dirname(ocrModelPath(language)) }));
}

export const host: Host = {
  loadAsset: async (name) => new Uint8Array(await readFile(assetPath(name))).buffer,
  recognise: async (...job) => (await (recogniser ??= loadRecogniser()))(...job),
};
