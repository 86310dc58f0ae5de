import { powerSaveBlocker, screen, type BrowserWindow } from 'electron';
import { openReadOnlyWindow } from '../windows';

let blocker: number | null = null;
let scoreboard: BrowserWindow | null = null;

export function keepDisplayAwake(awake: boolean): void {
  if (awake) {
    blocker ??= powerSaveBlocker.start('prevent-display-sleep');
  } else if (blocker !== null) {
    powerSaveBlocker.stop(blocker);
    blocker = null;
  }
}

/** A page that reloads, crashes or closes cannot say goodbye. Returns the way to stop watching. */
export function whenPageGoes({ webContents: page }: BrowserWindow, gone: () => void): () => void {
  page.on('did-navigate', gone).on('render-process-gone', gone).on('destroyed', gone);
  return () => void page.off('did-navigate', gone).off('render-process-gone', gone).off('destroyed', gone);
}

/** There is one scoreboard, which follows whichever game is open. It opens on the other display, if there is one. */
export function showScoreboard(gameId: string, beside: BrowserWindow): void {
  if (scoreboard && !scoreboard.isDestroyed()) {
    if (scoreboard.isMinimized()) scoreboard.restore();
    return scoreboard.focus();
  }
  const here = screen.getDisplayMatching(beside.getBounds());
  const television = screen.getAllDisplays().find(({ id }) => id !== here.id);
  scoreboard = openReadOnlyWindow(`Scoreboard?gameId=${gameId}`, {
    ...(television?.workArea ?? { width: 1280, height: 720 }),
    minWidth: 800,
    minHeight: 450,
    autoHideMenuBar: true,
  });
}
