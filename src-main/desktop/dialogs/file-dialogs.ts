import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { app, dialog, shell, type BrowserWindow, type FileFilter } from 'electron';
import { refuseOwnFile } from '../../files/own-files';
import { writeWhole, writeWholeSync } from '../../files/write-whole';
import { t } from '../text';

/** Each has a last folder of its own. */
type Purpose = 'games' | 'decks' | 'backups';

interface OpenRequest {
  purpose: Purpose;
  title: string;
  filter: FileFilter;
  many?: boolean;
  /** Goes before the last folder, if it exists. */
  startIn?: string;
}

interface SaveRequest {
  purpose: Purpose;
  title: string;
  /** The suggested name, with its extension. */
  name: string;
  /** What the dialog calls files with that extension. */
  kind: string;
}

let lastSaved: string | null = null;

/** The folders last used are kept outside the database, since a restore should not change them. */
function foldersFile(): string {
  return join(app.getPath('userData'), 'folders.json');
}

function orNull<T>(attempt: () => T): T | null {
  try {
    return attempt();
  } catch {
    return null;
  }
}

function lastFolders(): Record<string, unknown> {
  return { ...orNull((): object => JSON.parse(readFileSync(foldersFile(), 'utf8'))) };
}

function rememberFolder(purpose: Purpose, file: string): void {
  const folders = JSON.stringify({ ...lastFolders(), version: 1, [purpose]: dirname(file) });
  try {
    writeWholeSync(foldersFile(), (draft) => writeFileSync(draft, folders));
  } catch (error) {
    console.warn('The last folder was not remembered.', error);
  }
}

function isFolder(path: unknown): path is string {
  return typeof path === 'string' && orNull(() => statSync(path).isDirectory()) === true;
}

/** With no folder given, Electron starts every dialog in Downloads. */
function startingFolder(purpose: Purpose, preferred?: string): string {
  // On Windows, asking for Documents throws when that folder is missing.
  const usual = (['documents', 'home'] as const).map((name) => orNull(() => app.getPath(name)));
  return [preferred, lastFolders()[purpose], ...usual].find(isFolder) ?? '';
}

function ownFolders(): string[] {
  const { execPath, resourcesPath, env } = process;
  return [app.getPath('userData'), dirname(execPath), resourcesPath, ...(env.APPIMAGE ? [env.APPIMAGE] : [])];
}

/** Empty if it is cancelled. */
export async function askWhatToOpen(window: BrowserWindow, request: OpenRequest): Promise<string[]> {
  const { purpose, title, filter, many, startIn } = request;
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    title,
    defaultPath: startingFolder(purpose, startIn),
    filters: [filter, { name: t('dialogs.allFiles'), extensions: ['*'] }],
    properties: many ? ['openFile', 'multiSelections'] : ['openFile'],
  });
  if (canceled || filePaths.length === 0) return [];
  if (dirname(filePaths[0]) !== startIn) rememberFolder(purpose, filePaths[0]);
  return filePaths;
}

/** Null if it is cancelled. Every save starts here, so none can land on the app's own files. */
export async function askWhereToSave(window: BrowserWindow, request: SaveRequest): Promise<string | null> {
  const { purpose, title, name, kind } = request;
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title,
    defaultPath: join(startingFolder(purpose), name),
    filters: [{ name: kind, extensions: [extname(name).slice(1)] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled || !filePath) return null;
  refuseOwnFile(filePath, ownFolders());
  if (isFolder(dirname(filePath))) rememberFolder(purpose, filePath);
  return filePath;
}

/** Asks where, then makes the content and saves it. Gives the file's name, or null if either step is cancelled. */
export async function saveAs(
  window: BrowserWindow,
  request: SaveRequest,
  make: () => Promise<string | Uint8Array | null>,
): Promise<string | null> {
  const path = await askWhereToSave(window, request);
  const content = path === null ? null : await make();
  if (path === null || content === null) return null;
  await writeWhole(path, (file) => file.writeFile(content));
  lastSaved = path;
  return basename(path);
}

export function revealLastSaved(): void {
  if (lastSaved) shell.showItemInFolder(lastSaved);
}
