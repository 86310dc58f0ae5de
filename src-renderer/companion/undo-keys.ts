import { msg } from '@shared/text/phrase';
import { useShortcuts } from '../app/keys.svelte';
import { overlays } from '../app/overlays.svelte';
import type { Session } from './session.svelte';

/** They work over a sheet too, since a mistaken attack is noticed while its payment is open. */
export function useUndoKeys(session: Session, then?: () => void): void {
  const travel = (way: 'undo' | 'redo'): unknown => overlays.open ?? session.travel(way, then);
  useShortcuts({
    title: msg('companion.keys.overSheets'),
    everywhere: true,
    shortcuts: [
      { keys: ['z', 'mod+z'], label: msg('common.undo'), doubles: true, run: () => travel('undo') },
      { keys: ['mod+shift+z', 'mod+y'], label: msg('common.redo'), run: () => travel('redo') },
    ],
  });
}
