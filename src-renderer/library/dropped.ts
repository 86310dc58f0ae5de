import { go } from '../app/route.svelte';

/** Files dropped anywhere on the window that no screen took for itself. */
export async function importDropped(_files: File[]): Promise<void> {
  await go('Library');
}
