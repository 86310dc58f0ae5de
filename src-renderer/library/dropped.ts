import { msg } from '@shared/text/phrase';
import { pathOf } from '../app/ipc';
import { go, route } from '../app/route.svelte';
import { showRefusal } from '../app/toasts.svelte';
import { importFiles } from './transfers.svelte';

/** Files dropped anywhere on the window that no screen took for itself. */
export async function importDropped(files: File[]): Promise<void> {
  const paths = files.map(pathOf).filter(Boolean);
  if (paths.length === 0) return showRefusal({ message: msg('library.import.notSaved') });
  // An import may add moves to the game that is open, so it is left first.
  if (route().screen !== 'Library') await go('Library');
  if (route().screen === 'Library') await importFiles(paths);
}
