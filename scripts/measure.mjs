// `node scripts/measure.mjs JOB COUNT SEED`: makes the shipped puzzles, or takes the figures in
// docs/bots.md.
import { bundleScript } from './setup/bundle.mjs';
import { ensureDependencies } from './setup/project.mjs';
import { run } from './setup/run.mjs';

ensureDependencies();
await bundleScript('scripts/measure/main.ts', 'out/measure');
process.exit(run([process.execPath, 'out/measure/main.js', ...process.argv.slice(2)]));
