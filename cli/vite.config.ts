import { chmod, writeFile } from 'node:fs/promises';
import { defineConfig } from 'vite';
import { Notices, NOTICES_FILE } from '../packaging/notices';

const notices = new Notices();

export default defineConfig({
  publicDir: false,
  // One bundle starts faster than the hundreds of modules that it is made from.
  // Tesseract starts its worker from a file in its own package, so it stays there.
  ssr: { noExternal: true, external: ['tesseract.js'] },
  build: { ssr: 'cli/mslef.ts', target: 'node20' },

  plugins: [
    notices.plugin,
    { name: 'write-notices', writeBundle: () => writeFile(`dist/${NOTICES_FILE}`, String(notices)) },
    { name: 'make-executable', writeBundle: () => chmod('dist/mslef.js', 0o755) },
  ],
});
