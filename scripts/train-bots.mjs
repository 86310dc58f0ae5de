// `node scripts/train-bots.mjs GAMES SEED`: trains the bots' judge afresh. See docs/bots.md.
import { bundleScript } from './setup/bundle.mjs';
import { ensureDependencies } from './setup/project.mjs';
import { run } from './setup/run.mjs';

ensureDependencies();
await bundleScript('scripts/bots/main.ts', 'out/train-bots');
process.exit(run([process.execPath, 'out/train-bots/main.js', ...process.argv.slice(2)]));
