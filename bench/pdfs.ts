import { readFileSync } from 'node:fs';
import { PDFDocument } from 'pdf-lib';
import { listInputs } from '../cli/files';
import { generate } from '../cli/training/synth/generate';

/** The PDFs under a folder, or else generated ones without end. */
export async function* pdfs(folder?: string, seed = 1): AsyncGenerator<Uint8Array> {
  if (folder) {
    for (const file of await listInputs([folder], (name) => name.endsWith('.pdf'))) yield readFileSync(file);
    return;
  }
  for (let index = 0; ; index++) {
    const { extension, bytes } = await generate(seed, index);
    if (extension === 'pdf') yield bytes;
  }
}

export const pageCountOf = async (bytes: Uint8Array): Promise<number> =>
  (await PDFDocument.load(bytes, { ignoreEncryption: true })).getPageCount();
