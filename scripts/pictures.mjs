// `npm run pictures -- [--grep NAME]`: takes the manual's pictures from the real app, into docs/images.
import { ensureElectron } from './setup/electron.mjs';
import { onDisplay } from './setup/linux.mjs';
import { ensureBuild, ensureDependencies } from './setup/project.mjs';
import { run, tool } from './setup/run.mjs';

ensureDependencies();
ensureElectron();
ensureBuild();

const playwright = [...tool('@playwright/test/cli.js'), 'test', '--config=e2e/manual/playwright.config.ts'];
process.exit(run(onDisplay([...playwright, ...process.argv.slice(2)])));
