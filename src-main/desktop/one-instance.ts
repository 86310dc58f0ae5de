import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import { offerRetry } from './questions';
import { showMainWindow } from './windows';

function writeError(folder: string): unknown {
  const probe = join(folder, `probe-${process.pid}`);
  try {
    mkdirSync(folder, { recursive: true });
    try {
      writeFileSync(probe, 'probe');
    } finally {
      rmSync(probe, { force: true });
    }
    return null;
  } catch (error) {
    return error;
  }
}

function relaunch(): void {
  // An AppImage's own executable is gone once it exits.
  app.relaunch({ execPath: process.env.APPIMAGE ?? process.execPath, args: process.argv.slice(1) });
}

/** False if this process must quit, as when the app is already running: that one comes to the front instead. */
export async function becomeOnlyInstance(): Promise<boolean> {
  if (app.requestSingleInstanceLock()) {
    app.on('second-instance', () => {
      // With no window left it is quitting, and the launch would otherwise come to nothing.
      if (!showMainWindow() && app.isReady()) relaunch();
    });
    return true;
  }
  // The lock is a file, so a folder that cannot be written to looks just like a second launch.
  let error = writeError(app.getPath('userData'));
  if (!error) return false;
  await app.whenReady();
  for (; error; error = writeError(app.getPath('userData'))) await offerRetry(error);
  // Chromium has given up on its own files in that folder by now.
  relaunch();
  return false;
}
