import { chmod, writeFile } from 'node:fs/promises';
import { defineConfig } from 'vite';
import { Notices, NOTICES_FILE } from '../packaging/notices.ts';

const notices = new Notices();

export default defineConfig({
  publicDir: false,
  // One bundle starts faster than the hundreds of modules that it is made from.
  // These two start their threads from a file in their own package, so they stay there.
  ssr: { noExternal: true, external: ['tesseract.js', 'tinypool'] },
  build: {
    ssr: true,
    target: 'node20',
    rolldownOptions: { input: { mslef: 'cli/mslef.ts', thread: 'cli/parsing/parse-bytes.ts' } },
  },
  plugins: [
    notices.plugin,
    { name: 'write-notices', writeBundle: () => writeFile(`dist/${NOTICES_FILE}`, String(notices)) },
    { name: 'make-executable', writeBundle: () => chmod('dist/mslef.js', 0o755) },
  ],
});
