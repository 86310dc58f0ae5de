import { app, dialog, type BrowserWindow } from 'electron';
import { t } from './text';

const MOST_CRASHES = 3;
const WITHIN_MS = 30_000;

/** A crashed page is reloaded. Its address names its screen and game, so it comes back where it was. */
export function handlePageCrashes(window: BrowserWindow, startOver: () => void): void {
  const { webContents } = window;
  let crashes: number[] = [];

  async function confirm(message: string, buttons: string[]): Promise<boolean> {
    const options = {
      title: app.name,
      message,
      detail: t('dialogs.allSaved'),
      buttons,
      cancelId: 1,
      noLink: true,
    };
    const { response } = await dialog.showMessageBox(window, { type: 'warning', ...options });
    return response === 0 && !window.isDestroyed();
  }

  webContents.on('render-process-gone', async (_event, { reason, exitCode }) => {
    if (reason === 'clean-exit' || window.isDestroyed()) return;
    console.error(`A page's process ended (${reason}, ${exitCode}) at ${webContents.getURL()}`);
    crashes = [...crashes.filter((at) => Date.now() - at < WITHIN_MS), Date.now()];
    // Chromium is still tearing the old process down while it reports this.
    if (crashes.length < MOST_CRASHES)
      return void setImmediate(() => window.isDestroyed() || window.reload());
    crashes = [];
    if (await confirm(t('dialogs.keepsCrashing'), [t('dialogs.button.startOver'), t('dialogs.button.close')]))
      startOver();
    else if (!window.isDestroyed()) window.destroy();
  });

  window.on('unresponsive', async () => {
    if (await confirm(t('dialogs.notResponding'), [t('dialogs.button.reload'), t('dialogs.button.wait')]))
      webContents.forcefullyCrashRenderer();
  });

  // Without this, a page that guards unsaved work would keep its window open and say nothing.
  webContents.on('will-prevent-unload', (event) => {
    const choice = dialog.showMessageBoxSync(window, {
      type: 'warning',
      message: t('dialogs.unsaved'),
      buttons: [t('dialogs.button.stay'), t('dialogs.button.leave')],
      cancelId: 0,
      noLink: true,
    });
    if (choice === 1) event.preventDefault();
  });
}
