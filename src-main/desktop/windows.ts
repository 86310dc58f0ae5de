import { BrowserWindow, type BrowserWindowConstructorOptions } from 'electron';
import { PUSH_CHANNEL } from '@shared/ipc/channels';
import type { Publish } from '@shared/ipc/contract';
import { PAGE_URL } from './pages';
import { WEB_PREFERENCES } from './security';

let main: BrowserWindow | null = null;

function open(route: string, options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Colōris Arcānum',
    backgroundColor: '#110e1d',
    ...options,
    webPreferences: WEB_PREFERENCES,
  });
  void window.loadURL(`${PAGE_URL}#${route}`);
  return window;
}

export function mainWindow(): BrowserWindow | null {
  return main;
}

export function openMainWindow(): BrowserWindow {
  main = open('', { width: 1440, height: 900, minWidth: 1024, minHeight: 680 });
  main.on('closed', () => {
    main = null;
    for (const window of BrowserWindow.getAllWindows()) window.destroy();
  });
  return main;
}

/** A window that may make only read-only calls. `route` is as in the renderer's address, such as `scoreboard?gameId=…`. */
export function openReadOnlyWindow(route: string, options: BrowserWindowConstructorOptions): BrowserWindow {
  return open(route, options);
}

/** Hands are only ever sent to the main window. */
export const publish: Publish = (name, payload) => {
  const windows = name.startsWith('digital.') ? [main] : BrowserWindow.getAllWindows();
  for (const window of windows)
    if (window && !window.isDestroyed()) window.webContents.send(PUSH_CHANNEL, { name, payload });
};
