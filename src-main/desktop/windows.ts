import {
  BrowserWindow,
  nativeImage,
  nativeTheme,
  screen,
  type BrowserWindowConstructorOptions,
} from 'electron';
import { PUSH_CHANNEL } from '@shared/ipc/channels';
import type { Publish } from '@shared/ipc/contract';
import icon from './icon.png?inline';
import { PAGE_URL } from './pages';
import { LEAST_SIZE, place } from './placement';
import { reviveAfterCrashes } from './revival';
import { WEB_PREFERENCES } from './security';
import { readWindowState, rememberState } from './window-state';

const AFTER_LAUNCH_MS = 1000;

let main: BrowserWindow | null = null;
let restarts = 0;

function load(window: BrowserWindow, route: string, query = ''): void {
  window.loadURL(`${PAGE_URL}${query}#${route}`).catch((error: unknown) => {
    if (!window.isDestroyed()) console.warn(error);
  });
}

function open(route: string, options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Colōris Arcānum',
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#110e1d' : '#e4dac4',
    ...options,
    webPreferences: WEB_PREFERENCES,
  });
  load(window, route);
  // Elsewhere the icon is the installed app's. On Linux it is that only where there is a desktop entry.
  if (process.platform === 'linux')
    setTimeout(
      () => window.isDestroyed() || window.setIcon(nativeImage.createFromDataURL(icon)),
      AFTER_LAUNCH_MS,
    );
  reviveAfterCrashes(window, () => (window === main ? startOver() : window.reload()));
  return window;
}

function closeOthers(): void {
  for (const window of BrowserWindow.getAllWindows()) if (window !== main) window.destroy();
}

export function mainWindow(): BrowserWindow | null {
  return main;
}

export function openMainWindow(): void {
  const { bounds: saved, maximized, fullScreen, theme } = readWindowState();
  nativeTheme.themeSource = theme;
  const areas = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map(({ workArea }) => workArea);
  const bounds = place(saved, areas);
  main = open('', {
    ...bounds,
    minWidth: Math.min(LEAST_SIZE.width, bounds.width),
    minHeight: Math.min(LEAST_SIZE.height, bounds.height),
    // On macOS, `false` would take the full-screen button away.
    ...(fullScreen && { fullscreen: true }),
  });
  if (maximized) main.maximize();
  rememberState(main);
  main.on('closed', () => {
    main = null;
    closeOthers();
  });
}

/** Brings it to the front. False if there is none. */
export function showMainWindow(): boolean {
  if (main?.isMinimized()) main.restore();
  main?.show();
  return main !== null;
}

/** Back to a fresh home screen, with no other window open. */
export function startOver(): void {
  closeOthers();
  // A change of hash alone would not load the page anew.
  if (main) load(main, '', `?${++restarts}`);
}

/** A window that may make only read-only calls. `route` is as in the renderer's address, such as `scoreboard?gameId=…`. */
export function openReadOnlyWindow(route: string, options: BrowserWindowConstructorOptions): BrowserWindow {
  return open(route, { autoHideMenuBar: true, ...options });
}

/** Hands and the menu's commands are only ever sent to the main window. */
export const publish: Publish = (name, payload) => {
  const windows =
    name.startsWith('digital.') || name === 'app.command' ? [main] : BrowserWindow.getAllWindows();
  for (const window of windows)
    if (window && !window.isDestroyed() && !window.webContents.isCrashed())
      window.webContents.send(PUSH_CHANNEL, { name, payload });
};
