// `node scripts/train-bots.mjs adept|judge GAMES SEED`: rewrites a bot's weights. See docs/bots.md.
import { join } from 'node:path';
import { ensureDependencies } from './setup/project.mjs';
import { ROOT, run } from './setup/run.mjs';

ensureDependencies();
const { build } = await import('vite');
await build({
  root: ROOT,
  configFile: false,
  logLevel: 'error',
  resolve: { alias: { '@shared': join(ROOT, 'src-shared') } },
  build: { ssr: 'scripts/bots/main.ts', outDir: 'out/train-bots' },
});
process.exit(run([process.execPath, 'out/train-bots/main.js', ...process.argv.slice(2)]));
