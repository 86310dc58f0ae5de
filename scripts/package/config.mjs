// electron-builder's configuration.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FALLBACK_FOLDER, FALLBACK_VERSION } from '../setup/electron-fallback.mjs';
import { ROOT } from '../setup/run.mjs';

/** @type {{ name: string, productName: string, version: string, description: string }} */
export const APP = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
/** For file names: signing tools and installers are surer of plain letters. */
export const PLAIN_NAME = 'Coloris Arcanum';
export const AUTHOR = 'Contributors to the unofficial Coloris Arcanum app';
export const NOTICES = join(ROOT, 'out/THIRD-PARTY-NOTICES.txt');
export const ICON = join(import.meta.dirname, 'icon');

const SQLITE = 'node_modules/better-sqlite3';

export function usesFallback() {
  return process.env.ELECTRON_OVERRIDE_DIST_PATH === FALLBACK_FOLDER;
}

/** @param {string} arch @param {string} output @returns {import('electron-builder').Configuration} */
export function configuration(arch, output) {
  const otherBinaries = readdirSync(join(ROOT, SQLITE, 'prebuilds')).filter(
    (name) => name !== `${process.platform}-${arch}.node`,
  );
  const hasCertificate = Boolean(process.env.CSC_LINK || process.env.CSC_NAME);
  return {
    // Installed copies are recognized by this, so it never changes.
    appId: 'app.coloris-arcanum.unofficial',
    productName: PLAIN_NAME,
    artifactName: `${APP.name}-${APP.version}-\${os}-${arch}.\${ext}`,
    copyright: `© 2026 ${AUTHOR}`,
    extraMetadata: { author: { name: AUTHOR }, desktopName: `${APP.name}.desktop` },
    directories: { output, buildResources: import.meta.dirname },
    icon: `${ICON}.png`,
    publish: null,
    npmRebuild: false,
    ...(usesFallback() && { electronDist: FALLBACK_FOLDER, electronVersion: FALLBACK_VERSION }),
    files: [
      'out/{main,preload,renderer}/**',
      '!out/main/cli.cjs',
      '!node_modules/node-addon-api',
      `!${SQLITE}/{deps,src,build,binding.gyp}`,
      ...otherBinaries.map((name) => `!${SQLITE}/prebuilds/${name}`),
    ],
    asar: { smartUnpack: false },
    asarUnpack: '**/*.node',
    extraResources: [
      { from: 'LICENSE', to: 'LICENSE.txt' },
      { from: NOTICES, to: 'THIRD-PARTY-NOTICES.txt' },
    ],
    electronFuses: {
      runAsNode: false,
      enableNodeOptionsEnvironmentVariable: false,
      enableNodeCliInspectArguments: false,
      enableEmbeddedAsarIntegrityValidation: true,
      onlyLoadAppFromAsar: true,
      grantFileProtocolExtraPrivileges: false,
      // There are no cookies, and on macOS it would ask for the keychain.
      enableCookieEncryption: false,
    },
    linux: {
      executableName: APP.name,
      syncDesktopName: true,
      category: 'Game;CardGame',
      desktop: { entry: { Name: APP.productName, StartupWMClass: APP.productName } },
    },
    nsis: {
      artifactName: `${APP.name}-${APP.version}-win-${arch}-setup.\${ext}`,
      oneClick: false,
      allowToChangeInstallationDirectory: true,
      differentialPackage: false,
      shortcutName: APP.productName,
      uninstallDisplayName: APP.productName,
    },
    mac: {
      category: 'public.app-category.card-games',
      extendInfo: { CFBundleDisplayName: APP.productName },
      // With no signature at all, Apple Silicon calls the download damaged. "-" signs it ad hoc.
      identity: hasCertificate ? undefined : '-',
      hardenedRuntime: hasCertificate,
    },
    dmg: { writeUpdateInfo: false },
  };
}
