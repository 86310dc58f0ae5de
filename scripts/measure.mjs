// `node scripts/measure.mjs JOB COUNT SEED`: makes the shipped puzzles, or takes the figures in
// docs/bots.md.
import { resolve } from 'node:path';
import { bundleScript } from './setup/bundle.mjs';
import { ensureDependencies } from './setup/project.mjs';
import { run } from './setup/run.mjs';

ensureDependencies();
const { CHECKOUT } = process.env;
if (CHECKOUT) await bundleScript('src-main/bots/match.ts', 'out/measure-checkout', resolve(CHECKOUT));
await bundleScript('scripts/measure/main.ts', 'out/measure');
process.exit(run([process.execPath, 'out/measure/main.js', ...process.argv.slice(2)]));
