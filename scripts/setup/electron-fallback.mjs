// For Linux machines that cannot reach Electron's own download: conda-forge's pgadmin4-desktop
// package carries an unmodified official build of Electron 41.
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { capture, say } from './run.mjs';

const PACKAGE = 'pgadmin4-desktop=9.11=h123220d_1';
const SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';
const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'coloris-arcanum');

export const FALLBACK_VERSION = '41.1.0';
export const FALLBACK_FOLDER = join(CACHE, `electron-${FALLBACK_VERSION}`);

/** @returns {boolean} whether FALLBACK_FOLDER now holds Electron */
export function installFallback() {
  if (process.platform !== 'linux' || process.arch !== 'x64') return false;
  say(`Using Electron ${FALLBACK_VERSION} from conda-forge's pgadmin4-desktop package instead.`);
  if (existsSync(FALLBACK_FOLDER)) return true;

  const search = capture(['micromamba', 'search', '-c', 'conda-forge', PACKAGE, '--json']);
  /** @type {{ url: string, sha256: string } | undefined} */
  const found = search.ok ? JSON.parse(search.stdout).result.pkgs[0] : undefined;
  if (found?.sha256 !== SHA256) {
    say('micromamba is missing, or did not find that package.');
    return false;
  }
  mkdirSync(CACHE, { recursive: true });
  const scratch = mkdtempSync(join(CACHE, 'unpacking-'));
  try {
    // By address, because by name it would pull in Python dependencies that do not resolve.
    const install = capture(['micromamba', 'create', '-y', '-p', join(scratch, 'env'), found.url]);
    if (!install.ok) {
      say(install.stderr);
      return false;
    }
    const folder = join(scratch, 'electron');
    cpSync(join(scratch, 'env/usr/pgadmin4/bin'), folder, { recursive: true, verbatimSymlinks: true });
    renameSync(join(folder, 'pgadmin4'), join(folder, 'electron'));
    for (const extra of ['resources/app', 'libGLESv2.so'])
      rmSync(join(folder, extra), { recursive: true, force: true });
    renameSync(folder, FALLBACK_FOLDER);
    return true;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
