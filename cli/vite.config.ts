import { chmod } from 'node:fs/promises';
import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  // One bundle starts faster than the hundreds of modules that it is made from.
  // Tesseract starts its worker from a file in its own package, so it stays there.
  ssr: { noExternal: true, external: ['tesseract.js'] },
  build: { ssr: 'cli/mslef.ts', target: 'node20' },
  plugins: [{ name: 'make-executable', writeBundle: () => chmod('dist/mslef.js', 0o755) }],
});
