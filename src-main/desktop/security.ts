import { join } from 'node:path';
import { app, session, type WebPreferences } from 'electron';
import { DEV_SERVER, isOwnUrl } from './pages';

export const WEB_PREFERENCES: WebPreferences = {
  preload: join(__dirname, '../preload/preload.cjs'),
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  webviewTag: false,
  spellcheck: false,
};

/** Pages stay where they are and open nothing. Must run before the app is ready. */
export function restrictApp(): void {
  // Preconnects, WebRTC and proxy discovery get past both the CSP and the request filter.
  app.commandLine.appendSwitch('no-proxy-server');
  if (!DEV_SERVER) app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.on('web-contents-created', (_event, contents) => {
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-frame-navigate', (event) => {
      // A reload, as in hot reloading, is the only navigation there is.
      if (event.url !== contents.getURL()) event.preventDefault();
    });
  });
}

/** No permissions, no downloads and no network. */
export function restrictSession(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  defaultSession.setPermissionCheckHandler(() => false);
  // Chromium fetches a dictionary for each language on the list, even with the checker off.
  defaultSession.setSpellCheckerEnabled(false);
  if (process.platform !== 'darwin') defaultSession.setSpellCheckerLanguages([]);
  defaultSession.on('will-download', (event) => event.preventDefault());
  defaultSession.webRequest.onBeforeRequest(
    { urls: ['*://*/*', 'ws://*/*', 'wss://*/*', 'file:///*'] },
    ({ url }, decide) => decide({ cancel: !isOwnUrl(url) }),
  );
}
