import { capture, fail, run, say, tool } from './run.mjs';
import { whenChanged } from './stamp.mjs';

export function ensureDependencies() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    fail(`This needs Node 20.19 or later, and found ${process.version}.`);
  whenChanged('node_modules/.installed', ['package-lock.json'], () => {
    say('Installing dependencies…');
    // No package needs its install script: SQLite ships prebuilt, and Electron is fetched next.
    const args = ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
    const npm = process.env.npm_execpath ? [process.execPath, process.env.npm_execpath] : ['npm'];
    const shell = npm.length === 1 && process.platform === 'win32';
    if (run([...npm, ...args], { stdio: ['ignore', 2, 2], shell }) !== 0)
      fail('Could not install the dependencies.');
  });
}

export const ELECTRON_VITE = tool('electron-vite/bin/electron-vite.js');

export function ensureBuild() {
  const inputs = ['src-main', 'src-renderer', 'src-shared', 'electron.vite.config.ts', 'package-lock.json'];
  whenChanged('out/.built', inputs, () => {
    if (process.stderr.isTTY) say('Building…');
    const { ok, stdout, stderr } = capture([...ELECTRON_VITE, 'build', '--logLevel', 'warn']);
    if (!ok) fail(`${stdout}${stderr}\nThe build failed.`);
  });
}
