import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { defineConfig, type UserManifest } from 'wxt';
import { assetPath, ocrModelPath } from './cli/assets';
import { OCR_LANGUAGES } from './core/document/host';
import { policySchema } from './core/extension/policy';
import { WEIGHT_FILES } from './core/reader/model/model';
import { Notices, NOTICES_FILE } from './packaging/notices';

const { resolve } = createRequire(import.meta.url);
const notices = new Notices();

/** Everything that the extension would otherwise download. */
const ASSETS = {
  'pdfium.wasm': assetPath('pdfium.wasm'),
  ...Object.fromEntries(WEIGHT_FILES.map((name) => [`${name}.weights`, assetPath(`${name}.weights`)])),
  'tesseract-worker.js': resolve('tesseract.js/dist/worker.min.js'),
  'tesseract-core.js': resolve('tesseract.js-core/tesseract-core-relaxedsimd-lstm.wasm.js'),
  ...Object.fromEntries(OCR_LANGUAGES.map((language) => [`${language}.traineddata.gz`, ocrModelPath(language)])),
};

const PERMISSIONS = ['activeTab', 'contextMenus', 'scripting', 'storage', 'unlimitedStorage', 'webRequest'];

const CHROMIUM: UserManifest = {
  minimum_chrome_version: '140',
  permissions: [...PERMISSIONS, 'offscreen'],
  storage: { managed_schema: 'policy-schema.json' },
};

const FIREFOX: UserManifest = {
  permissions: PERMISSIONS,
  // Otherwise the button starts out of sight, under the puzzle piece.
  action: { default_area: 'navbar' },
  browser_specific_settings: {
    gecko: {
      id: '{e11558ca-d018-4cd5-9e6e-92731c31f451}',
      strict_min_version: '153.0',
      // Mozilla counts all that can leave the browser, and so a resume that goes to the user's own gateway.
      data_collection_permissions: { required: ['personallyIdentifyingInfo', 'websiteContent'] },
    },
  },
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
  // Firefox would get version 2, which has no optional host permissions.
  manifestVersion: 3,
  manifest: ({ browser }) => ({
    name: 'MSLEF',
    commands: { _execute_action: { suggested_key: { default: 'Alt+Shift+K' } } },
    optional_host_permissions: ['http://*/*', 'https://*/*'],
    content_security_policy: { extension_pages: "script-src 'self' 'wasm-unsafe-eval'; object-src 'self'" },
    ...(browser === 'firefox' ? FIREFOX : CHROMIUM),
  }),
  vite: () => ({ plugins: [keepWasmOutOfBundle, notices.plugin], build: { modulePreload: { polyfill: false } } }),
  zip: {
    // Named one by one, so that resumes that lie about in a checkout never go to a store.
    includeSources: [
      '{cli,components,core,entrypoints,packaging,public}/**',
      '{LICENSE,NOTICE,README.md,package.json,package-lock.json,tsconfig.json,wxt.config.ts}',
      'demo/site/resume.pdf',
      'docs/packaging.md',
    ],
  },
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
        ...['LICENSE', 'NOTICE'].map((name) => ({ absoluteSrc: join(import.meta.dirname, name), relativeDest: name })),
        { contents: String(notices), relativeDest: NOTICES_FILE },
      );
    },
  },
});
