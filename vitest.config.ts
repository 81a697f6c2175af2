import { defineConfig } from 'vitest/config';

const MINUTE = 60_000;
const inBrowser = { globalSetup: 'test/support/get-browser.ts', fileParallelism: false };

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    testTimeout: MINUTE,
    hookTimeout: MINUTE,
    expect: { requireAssertions: true },
    projects: [
      { extends: true, test: { name: 'unit', dir: 'test/unit' } },
      { extends: true, test: { name: 'browser', dir: 'test/browser', ...inBrowser } },
      {
        extends: true,
        test: { name: 'firefox', dir: 'test/firefox', ...inBrowser, testTimeout: 3 * MINUTE, hookTimeout: 3 * MINUTE },
      },
      {
        extends: true,
        test: {
          name: 'packages',
          dir: 'test/packages',
          fileParallelism: false,
          testTimeout: 10 * MINUTE,
          hookTimeout: 10 * MINUTE,
        },
      },
      { extends: true, test: { name: 'screenshots', dir: 'test/screenshots', ...inBrowser } },
      {
        extends: true,
        test: { name: 'models', dir: 'test/models', ...inBrowser, testTimeout: 20 * MINUTE, hookTimeout: 60 * MINUTE },
      },
    ],
  },
});
