import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FALLBACK_FOLDER, installFallback } from './electron-fallback.mjs';
import { ensureLibraries } from './linux.mjs';
import { capture, fail, ROOT, say, tool } from './run.mjs';

const PACKAGE = join(ROOT, 'node_modules/electron');
const FELL_BACK = join(PACKAGE, '.fell-back');

function officialBinary() {
  const name = join(PACKAGE, 'path.txt');
  const binary = existsSync(name) ? join(PACKAGE, 'dist', readFileSync(name, 'utf8')) : null;
  return binary && existsSync(binary) ? binary : null;
}

function findOrFetch() {
  const fallback = join(FALLBACK_FOLDER, 'electron');
  const known = officialBinary() ?? (existsSync(FELL_BACK) && existsSync(fallback) ? fallback : null);
  if (known) return known;
  say('Downloading Electron…');
  const download = capture(tool('electron/install.js'));
  const official = officialBinary();
  if (official) return official;
  say('The official download failed.');
  if (!installFallback())
    fail(`${download.stderr}\nCould not get Electron. Check the connection and try again.`);
  writeFileSync(FELL_BACK, '');
  return fallback;
}

/** Makes Electron runnable and points this process's children at it. @returns {string} its path */
export function ensureElectron() {
  const electron = findOrFetch();
  ensureLibraries(electron);
  if (electron.startsWith(FALLBACK_FOLDER)) process.env.ELECTRON_OVERRIDE_DIST_PATH = FALLBACK_FOLDER;
  process.env.ELECTRON_EXEC_PATH = electron;
  // Some editors' terminals set this, and the app would then start as plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE;
  return electron;
}

/** better-sqlite3 crashes on Node 20, so whatever opens SQLite outside the app runs on Electron's own Node. */
export function asNode() {
  return { env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' } };
}
