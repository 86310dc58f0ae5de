import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

const root = resolve(import.meta.dirname, '..');

export default defineConfig({
  root,
  resolve: { alias: { '@shared': resolve(root, 'src-shared') } },
  test: {
    include: ['{src-main,src-shared,src-renderer,scripts}/**/*.test.ts'],
    setupFiles: ['src-shared/text/testing/refusals-in-english.ts'],
    isolate: false,
    // By default one core is left idle, which on a small machine is half of them.
    maxWorkers: '100%',
    testTimeout: 120_000,
  },
});
