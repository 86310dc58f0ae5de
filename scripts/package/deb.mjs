// electron-builder makes a .deb with a tool that it downloads. This way needs only Debian's own.
import { chmodSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { FALLBACK_VERSION } from '../setup/electron-fallback.mjs';
import { ROOT } from '../setup/run.mjs';
import { APP, AUTHOR, ICON, usesFallback } from './config.mjs';

const load = createRequire(import.meta.url);

/** @param {string} unpacked @param {string} file @param {boolean} quick */
export async function buildDeb(unpacked, file, quick) {
  // It wants two files in the app's folder that electron-builder leaves out.
  const src = mkdtempSync(join(tmpdir(), 'deb-'));
  const umask = process.umask(0o022);
  try {
    cpSync(unpacked, src, { recursive: true });
    chmodSync(src, 0o755);
    writeFileSync(join(src, 'LICENSE'), readFileSync(join(ROOT, 'LICENSE')));
    writeFileSync(
      join(src, 'version'),
      usesFallback() ? FALLBACK_VERSION : load('electron/package.json').version,
    );
    const { Installer } = load('electron-installer-debian');
    const installer = new Installer({
      src,
      dest: dirname(file),
      rename: (/** @type {string} */ folder) => join(folder, basename(file)),
      logger: () => undefined,
      arch: process.arch === 'x64' ? 'amd64' : process.arch,
      bin: APP.name,
      section: 'games',
      maintainer: AUTHOR,
      description: 'Unofficial offline app for the card game',
      productDescription: APP.description,
      icon: { scalable: `${ICON}.svg`, '128x128': join(ROOT, 'src-main/desktop/icon.png') },
      desktopTemplate: join(import.meta.dirname, 'desktop-entry.ejs'),
      compression: quick ? 'none' : 'xz',
    });
    await installer.generateDefaults();
    await installer.generateOptions();
    // Its own lists are for apps that use the trash, notifications and the keyring, and it can only add to them.
    Object.assign(installer.options, {
      depends: ['libgtk-3-0t64 | libgtk-3-0', 'libnss3', 'libasound2t64 | libasound2', 'libgbm1'],
      recommends: ['xdg-utils'],
      suggests: [],
    });
    await installer.createStagingDir();
    await installer.createContents();
    await installer.createPackage();
    await installer.movePackage();
    rmSync(dirname(installer.stagingDir), { recursive: true, force: true });
  } finally {
    process.umask(umask);
    rmSync(src, { recursive: true, force: true });
  }
}
