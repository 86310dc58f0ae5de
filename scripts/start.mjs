import { ensureElectron } from './setup/electron.mjs';
import { hasDisplay } from './setup/linux.mjs';
import { ELECTRON_VITE, ensureBuild, ensureDependencies } from './setup/project.mjs';
import { fail, IS_ROOT, run } from './setup/run.mjs';

const args = process.argv.slice(2);
const hotReload = args[0] === '--hot-reload';

ensureDependencies();
const electron = ensureElectron();
if (!hotReload) ensureBuild();
if (!hasDisplay()) {
  fail(
    'There is no display to open a window on: DISPLAY is not set. Run this from a desktop, or use: xvfb-run -a npm start',
  );
}

// Chromium refuses to run its sandbox as root.
process.exit(
  hotReload
    ? run([...ELECTRON_VITE, 'dev', '--watch', ...(IS_ROOT ? ['--noSandbox'] : []), '--', ...args.slice(1)])
    : run([electron, '.', ...(IS_ROOT ? ['--no-sandbox'] : []), ...args]),
);
