import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { defineConfig } from 'wxt';
import { assetPath, ocrModelPath } from './cli/assets';
import { OCR_LANGUAGES } from './core/document/host';
import { policySchema } from './core/extension/policy';
import { WEIGHT_FILES } from './core/reader/model/model';

const { resolve } = createRequire(import.meta.url);

/** Everything that the extension would otherwise download. */
const ASSETS = {
  'pdfium.wasm': assetPath('pdfium.wasm'),
  ...Object.fromEntries(WEIGHT_FILES.map((name) => [`${name}.weights`, assetPath(`${name}.weights`)])),
  'tesseract-worker.js': resolve('tesseract.js/dist/worker.min.js'),
  'tesseract-core.js': resolve('tesseract.js-core/tesseract-core-relaxedsimd-lstm.wasm.js'),
  ...Object.fromEntries(OCR_LANGUAGES.map((language) => [`${language}.traineddata.gz`, ocrModelPath(language)])),
};

/** Vite would inline PDFium's 4 MB of WebAssembly into the worker. It ships as a file and loads on first use. */
const keepWasmOutOfBundle: Plugin = {
  name: 'keep-wasm-out-of-bundle',
  enforce: 'pre',
  transform: {
    filter: { id: /@embedpdf\/pdfium/ },
    handler: (code) => code.replace("new URL('pdfium.wasm', import.meta.url).href", "'pdfium.wasm'"),
  },
};

export default defineConfig({
  imports: false,
  modules: ['@wxt-dev/webextension-polyfill'],
  manifest: {
    name: 'MSLEF',
    minimum_chrome_version: '140',
    permissions: ['activeTab', 'contextMenus', 'offscreen', 'scripting', 'storage', 'unlimitedStorage', 'webRequest'],
    commands: { _execute_action: { suggested_key: { default: 'Alt+Shift+K' } } },
    storage: { managed_schema: 'policy-schema.json' },
    optional_host_permissions: ['http://*/*', 'https://*/*'],
    content_security_policy: { extension_pages: "script-src 'self' 'wasm-unsafe-eval'; object-src 'self'" },
  },
  vite: () => ({ plugins: [keepWasmOutOfBundle], build: { modulePreload: { polyfill: false } } }),
  hooks: {
    // Built with the other pages, the popup would load some twenty small shared files at each click.
    'entrypoints:grouped': (_, groups) => {
      const pages = groups.find((group) => Array.isArray(group));
      const popup = pages?.findIndex(({ type }) => type === 'popup') ?? -1;
      if (pages && popup >= 0) groups.push(pages.splice(popup, 1));
    },
    'build:publicAssets': (_, files) => {
      for (const [name, path] of Object.entries(ASSETS)) {
        files.push({ absoluteSrc: path, relativeDest: `assets/${name}` });
      }
      files.push(
        { absoluteSrc: join(import.meta.dirname, 'demo/site/resume.pdf'), relativeDest: 'sample-resume.pdf' },
        { contents: JSON.stringify(policySchema()), relativeDest: 'policy-schema.json' },
      );
    },
  },
});
