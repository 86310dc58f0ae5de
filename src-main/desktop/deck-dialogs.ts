import { basename, dirname, join } from 'node:path';
import { app, dialog, shell, type BrowserWindow } from 'electron';
import { fileNameFor, saveFile } from '../decks/save-file';

let lastSaved: string | null = null;

export async function chooseDeckFile(window: BrowserWindow): Promise<string | null> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    title: 'Import a deck',
    properties: ['openFile'],
    filters: [
      { name: 'Decks', extensions: ['json', 'csv', 'tsv', 'txt'] },
      { name: 'All files', extensions: ['*'] },
    ],
  });
  return canceled ? null : filePaths[0];
}

/** Asks where, then makes the content and saves it. Gives the file's name, or null if either step is cancelled. */
export async function saveAs(
  window: BrowserWindow,
  name: string,
  extension: string,
  make: () => Promise<string | Uint8Array | null>,
): Promise<string | null> {
  const folder = lastSaved ? dirname(lastSaved) : app.getPath('documents');
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(folder, fileNameFor(name, extension)),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  const content = canceled ? null : await make();
  if (content === null) return null;
  await saveFile(filePath, content);
  lastSaved = filePath;
  return basename(filePath);
}

export function revealLastSaved(): void {
  if (lastSaved) shell.showItemInFolder(lastSaved);
}
