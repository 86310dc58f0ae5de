import { defineConfig } from '@playwright/test';

// See support/paint.ts. Set it to nothing to watch the tests.
process.env.UNPAINTED ??= '1';

export default defineConfig({
  testMatch: '*.spec.ts',
  globalSetup: './support/take-usual-port.ts',
  outputDir: '../test-results/e2e',
  // On two cores, the third works while another waits for a frame or a bot.
  workers: Number(process.env.E2E_WORKERS ?? 3),
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  timeout: 240_000,
  expect: { timeout: 20_000, toHaveScreenshot: { maxDiffPixels: 100 } },
  snapshotPathTemplate: 'baselines/{arg}{ext}',
  updateSnapshots: 'none',
  reporter: [['list'], ['json', { outputFile: '../test-results/e2e.json' }]],
});
