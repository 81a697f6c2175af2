import type { Plugin } from 'vite';
import { defineConfig } from 'wxt';
import { ASSET_PATHS } from './cli/assets';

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
    permissions: ['activeTab', 'scripting', 'storage'],
    optional_host_permissions: ['http://*/*', 'https://*/*'],
    content_security_policy: { extension_pages: "script-src 'self' 'wasm-unsafe-eval'; object-src 'self'" },
  },
  vite: () => ({ plugins: [keepWasmOutOfBundle] }),
  hooks: {
    'build:publicAssets': (_, files) => {
      for (const [name, path] of Object.entries(ASSET_PATHS)) {
        files.push({ absoluteSrc: path, relativeDest: `assets/${name}` });
      }
    },
  },
});
