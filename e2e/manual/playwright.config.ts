import { defineConfig } from '@playwright/test';

export default defineConfig({
  testMatch: 'pictures.ts',
  outputDir: '../../test-results/pictures',
  timeout: 240_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
});
