import { existsSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import { msg } from '@shared/text/phrase';
import { notSaved } from './errors';
import { realPath } from './write-whole';

/** Names in the data folder that the app may come to use, though nothing has them yet. */
const RESERVED = /^(games\.sqlite|window\.json|folders\.json|logs\/|damaged\/|backups\/\d{4}-\d\d-\d\dT)/i;

/** Refuses a save that would replace a file in one of the app's own folders, or take a name that it uses. */
export function refuseOwnFile(path: string, ownFolders: readonly string[]): void {
  const target = realPath(path);
  for (const folder of ownFolders) {
    const within = relative(realPath(folder), target).replaceAll(sep, '/');
    const isInside = !isAbsolute(within) && !/^\.\.(\/|$)/.test(within);
    if (isInside && (existsSync(target) || RESERVED.test(within)))
      throw notSaved(path, msg('disk.write.ownFolder'));
  }
}
