import { join } from 'node:path';
import { ensureBuild, ensureDependencies } from './setup/project.mjs';
import { ROOT, run } from './setup/run.mjs';

ensureDependencies();
ensureBuild();
// File arguments are relative to where the person typed the command, not to the project.
process.exit(
  run([process.execPath, join(ROOT, 'out/main/cli.cjs'), ...process.argv.slice(2)], {
    cwd: process.env.INIT_CWD ?? '.',
  }),
);
