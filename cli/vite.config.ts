import { chmod } from 'node:fs/promises';
import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  // One bundle starts faster than the hundreds of modules that it is made from.
  ssr: { noExternal: true },
  build: { ssr: 'cli/mslef.ts', target: 'node20' },
  plugins: [{ name: 'make-executable', writeBundle: () => chmod('dist/mslef.js', 0o755) }],
});
