import { join } from 'node:path';
import { app, dialog, Menu } from 'electron';
import { allHandlers } from './desktop/handlers';
import { serveCalls } from './desktop/ipc';
import { registerScheme, servePages } from './desktop/pages';
import { restrictPages, restrictSession } from './desktop/security';
import { mainWindow, openMainWindow, publish } from './desktop/windows';
import { openStore } from './store/store';
import { refusalFor } from './store/trouble';

async function start(): Promise<void> {
  registerScheme();
  restrictPages();
  Menu.setApplicationMenu(null);
  app.on('second-instance', () => mainWindow()?.focus());
  app.on('window-all-closed', () => app.quit());
  await app.whenReady();
  restrictSession();
  servePages();
  const store = openStore(join(app.getPath('userData'), 'games.sqlite'));
  serveCalls(allHandlers({ store, publish, workerFolder: __dirname }));
  openMainWindow();
}

// The lock comes before the database is opened.
if (app.requestSingleInstanceLock()) {
  start().catch((error: unknown) => {
    dialog.showErrorBox('Colōris Arcānum cannot start', refusalFor(error).message);
    app.exit(1);
  });
} else {
  app.quit();
}
