import {
  app,
  BrowserWindow,
  Menu,
  nativeImage,
  nativeTheme,
  screen,
  type BrowserWindowConstructorOptions,
} from 'electron';
import { PUSH_CHANNEL } from '@shared/ipc/channels';
import type { Command } from '@shared/ipc/app';
import type { Publish } from '@shared/ipc/contract';
import icon from './icon.png?inline';
import { textItems } from './menu/menu-template';
import { handlePageCrashes } from './page-crashes';
import { PAGE_URL } from './pages';
import { LEAST_SIZE, place, sizeOnly } from './placement';
import { WEB_PREFERENCES } from './security';
import { readWindowState, rememberState } from './window-state';

const AFTER_LAUNCH_MS = 1000;

let main: BrowserWindow | null = null;
let restarts = 0;
/** True from the first window's opening until the app begins to quit. */
let mayReopen = false;

function load(window: BrowserWindow, route: string, query = ''): void {
  window.loadURL(`${PAGE_URL}${query}#${route}`).catch((error: unknown) => {
    if (!window.isDestroyed()) console.warn(error);
  });
}

function open(route: string, options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    title: app.name,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#110e1d' : '#e4dac4',
    ...options,
    webPreferences: WEB_PREFERENCES,
  });
  load(window, route);
  // Linux finds the icon by itself only if a desktop entry is installed. Setting it later keeps the launch short.
  if (process.platform === 'linux')
    setTimeout(
      () => window.isDestroyed() || window.setIcon(nativeImage.createFromDataURL(icon)),
      AFTER_LAUNCH_MS,
    );
  handlePageCrashes(window, () => (window === main ? startOver() : window.reload()));
  window.webContents.on('context-menu', (_click, { isEditable, selectionText }) => {
    if (isEditable || selectionText) Menu.buildFromTemplate(textItems(isEditable)).popup();
  });
  return window;
}

function closeOthers(): void {
  for (const window of BrowserWindow.getAllWindows()) if (window !== main) window.destroy();
}

export function mainWindow(): BrowserWindow | null {
  return main;
}

/** On Wayland an app can neither learn nor choose where its windows are. */
export function canPlaceWindows(): boolean {
  return app.commandLine.getSwitchValue('ozone-platform') !== 'wayland';
}

export function openMainWindow(): void {
  const { bounds: saved, maximized, fullScreen, theme } = readWindowState();
  nativeTheme.themeSource = theme;
  const areas = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map(({ workArea }) => workArea);
  const bounds = canPlaceWindows() ? place(saved, areas) : sizeOnly(saved, areas);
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

/** Closing the last window quits the app, except on macOS, where it stays in the Dock. */
export function followAppLifecycle(): void {
  mayReopen = true;
  app.on('will-quit', () => (mayReopen = false));
  app.on('activate', showMainWindow);
  app.on('window-all-closed', () => {
    if (process.platform === 'darwin') return;
    mayReopen = false;
    app.quit();
  });
}

/** Brings it to the front, opening it if it was closed. False while the app is starting or quitting. */
export function showMainWindow(): boolean {
  if (!main && mayReopen) openMainWindow();
  if (main?.isMinimized()) main.restore();
  main?.show();
  return main !== null;
}

/** A page misses whatever is sent to it before it has drawn its first screen. */
const FIRST_SCREEN = `new Promise(function look(done) {
  document.querySelector('main') ? done() : setTimeout(look, 20, done);
})`;

/** Sends a command from the menu, which on macOS works with no window open. */
export async function sendCommand(name: Command): Promise<void> {
  const wasOpen = main !== null;
  showMainWindow();
  if (!wasOpen) await main?.webContents.executeJavaScript(FIRST_SCREEN);
  publish('app.command', name);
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
    if (
      window &&
      !window.isDestroyed() &&
      !window.webContents.isDestroyed() &&
      !window.webContents.isCrashed()
    )
      window.webContents.send(PUSH_CHANNEL, { name, payload });
};

/** Calls `gone` when the page reloads, crashes or closes. Returns a function that stops watching. */
export function whenPageGoes({ webContents: page }: BrowserWindow, gone: () => void): () => void {
  page.on('did-navigate', gone).on('render-process-gone', gone).on('destroyed', gone);
  return () => void page.off('did-navigate', gone).off('render-process-gone', gone).off('destroyed', gone);
}
