import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { app, dialog } from 'electron';
import { Refused } from '@shared/refusal';
import { count } from '@shared/words';
import { backupFolder } from '../store/backups';
import type { Contents } from '../store/snapshot';
import { isDamage } from '../store/trouble';
import type { Vault } from '../store/vault';
import { choose, explain, tell } from './questions';
import { mainWindow } from './windows';

const FILTERS = [{ name: 'Colōris Arcānum backups', extensions: ['sqlite'] }];

export function when(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'long', timeStyle: 'short' });
}

export function describe({ games, lastPlayedAt }: Contents): string {
  return lastPlayedAt === null ? 'no games' : `${count(games, 'game')}, last played on ${when(lastPlayedAt)}`;
}

export async function reportingFailure(message: string, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    console.error(message, error);
    await tell({ type: 'error', message, detail: explain(error) });
  }
}

export async function backUpTo(vault: Vault): Promise<void> {
  const window = mainWindow();
  if (!window) return;
  // Swedish writes the local date year first, which sorts.
  const name = `Coloris Arcanum ${new Date().toLocaleDateString('sv')}.sqlite`;
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title: 'Back up everything',
    defaultPath: join(app.getPath('documents'), name),
    filters: FILTERS,
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return;
  const contents = await vault.copyTo(filePath);
  await tell({
    type: 'info',
    message: 'The backup was made and checked.',
    detail: `It holds ${describe(contents)}, with your players, decks and settings.\n\n${filePath}`,
  });
}

/** Asks for a backup and stages it. True if the person then agrees to restore it. */
export async function chooseBackup(vault: Vault): Promise<boolean> {
  const window = mainWindow();
  if (!window) return false;
  const folder = backupFolder(vault.file);
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    title: 'Restore a backup',
    defaultPath: existsSync(folder) ? folder : app.getPath('documents'),
    filters: [...FILTERS, { name: 'All files', extensions: ['*'] }],
    properties: ['openFile'],
  });
  if (canceled) return false;
  const contents = await vault.stage(filePaths[0]).catch((cause: unknown) => {
    throw isDamage(cause) ? new Refused('That file is damaged, or is not a backup.', { cause }) : cause;
  });
  const choice = await choose(
    {
      type: 'question',
      message: `Restore “${basename(filePaths[0])}”?`,
      detail: `It holds ${describe(contents)}.\n\nIt will replace all your games, players, decks and settings. What you have now is backed up first, so you can go back.`,
    },
    ['Restore', 'Cancel'],
  );
  return choice === 'Restore';
}
