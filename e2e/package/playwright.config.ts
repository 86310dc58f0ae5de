import { defineConfig } from '@playwright/test';

// Run by scripts/package/check.mjs, once for each package that it has installed.
export default defineConfig({
  testMatch: '*.check.ts',
  outputDir: '../../test-results/package',
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: { actionTimeout: 30_000 },
  reporter: [['list'], ['json', { outputFile: '../../test-results/package.json' }]],
});
