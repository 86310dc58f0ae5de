import { msg } from '@shared/text/phrase';
import { attempt } from '../app/ipc';
import { showToast } from '../app/toasts.svelte';

export function announceSaved(file: string): void {
  const action = { label: msg('workshop.file.reveal'), run: () => void attempt('workshop.revealFile', null) };
  showToast({ message: msg('workshop.file.saved', { file }), action });
}
