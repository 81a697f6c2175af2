import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Plugin } from 'vite';
import { z } from 'zod';

const ROOT = join(import.meta.dirname, '..');
const REPORT = 'licenses.json';
const RULE = '='.repeat(80);

export const NOTICES_FILE = 'THIRD-PARTY-LICENSES.txt';

const reportSchema = z.array(
  z.object({ name: z.string(), version: z.string(), identifier: z.string().optional(), text: z.string().optional() }),
);

/** What Vite cannot find: the insides of PDFium and Tesseract, which come ready built, and texts that packages omit. */
const UNREPORTED = {
  PDFium: 'node_modules/@embedpdf/pdfium/LICENSE.pdfium',
  'Tesseract and its language models, Abseil and Highway': 'node_modules/tesseract.js-core/LICENSE',
  'bmp-js': 'node_modules/bmp-js/LICENSE',
  'is-url': 'node_modules/is-url/LICENSE-MIT',
  'wasm-feature-detect': 'node_modules/wasm-feature-detect/LICENSE',
  zlibjs: 'node_modules/zlibjs/LICENSE',
  ...Object.fromEntries(
    readdirSync(join(ROOT, 'packaging/licenses')).map((file) => [basename(file, '.txt'), `packaging/licenses/${file}`]),
  ),
};

/** Gathers the licences of what Vite bundles. An extension is several builds, and each reports only its own. */
export class Notices {
  private readonly texts = new Map(
    Object.entries(UNREPORTED).map(([name, path]) => [name, readFileSync(join(ROOT, path), 'utf8').trim()]),
  );

  readonly plugin: Plugin = {
    name: 'gather-licenses',
    config: () => ({ build: { license: { fileName: REPORT } } }),
    generateBundle: {
      order: 'post',
      handler: (_, bundle) => {
        const report = bundle[REPORT];
        if (report?.type !== 'asset') throw new Error('Vite did not report the licences.');
        for (const { name, version, identifier, text } of reportSchema.parse(JSON.parse(String(report.source))))
          this.texts.set(`${name} ${version}`, text ?? `Its licence is ${identifier}. The package has no text of it.`);
        delete bundle[REPORT];
      },
    },
  };

  toString(): string {
    return [...this.texts]
      .toSorted(([a], [b]) => a.localeCompare(b, 'en'))
      .map(([name, text]) => `${RULE}\n${name}\n${RULE}\n\n${text}\n`)
      .join('\n');
  }
}
