// `npm run bench -- [--json] [section …]`: builds scripts/bench and runs it on Electron's Node.
import { join } from 'node:path';
import { asNode, ensureElectron } from './setup/electron.mjs';
import { onDisplay } from './setup/linux.mjs';
import { ensureBuild, ensureDependencies } from './setup/project.mjs';
import { ROOT, run } from './setup/run.mjs';

ensureDependencies();
const electron = ensureElectron();
ensureBuild();

const { build } = await import('vite');
await build({
  root: ROOT,
  configFile: false,
  logLevel: 'error',
  resolve: { alias: { '@shared': join(ROOT, 'src-shared') } },
  build: { ssr: 'scripts/bench/main.ts', outDir: 'out/bench' },
});
process.exit(run(onDisplay([electron, 'out/bench/main.js', ...process.argv.slice(2)]), asNode()));
