import { attempt } from '../app/ipc';
import { showToast } from '../app/toasts.svelte';

export function announceSaved(file: string): void {
  const action = { label: 'Show in folder', run: () => void attempt('workshop.revealFile', null) };
  showToast({ message: `Saved “${file}”.`, action });
}
