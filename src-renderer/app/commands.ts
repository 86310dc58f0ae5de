import type { Command } from '@shared/ipc/app';
import { msg } from '@shared/text/phrase';
import { attempt } from './ipc';
import { isTyping, press, type ShortcutGroup } from './keys.svelte';
import { openRulebook, overlays } from './overlays.svelte';
import { preferences, setPreferences } from './preferences.svelte';
import { go } from './route.svelte';
import { showToast } from './toasts.svelte';

/** What each item of the native menu does. */
export const COMMANDS: Record<Command, () => unknown> = {
  home: () => go('Home'),
  newGame: () => go('NewGame'),
  newCompanion: () => go('CompanionSetup'),
  library: () => go('Library'),
  players: () => go('Players'),
  workshop: () => go('Workshop'),
  challenges: () => go('Challenges'),
  standings: () => go('Standings'),
  tutorial: () => go('Tutorial'),
  importGames: () => go('Library', { action: 'import' }),
  exportGames: () => go('Library', { action: 'export' }),
  rulebook: () => openRulebook(),
  shortcuts: () => (overlays.open = { name: 'shortcuts' }),
  settings: () => (overlays.open = { name: 'settings' }),
  undo: () => (isTyping() ? document.execCommand('undo') : press('mod+z')),
  redo: () => (isTyping() ? document.execCommand('redo') : press('mod+shift+z')),
};

function toggleSound(): void {
  showToast({ message: msg(preferences.sound ? 'shortcuts.soundOff' : 'shortcuts.soundOn') });
  setPreferences({ sound: !preferences.sound });
}

export const EVERYWHERE: ShortcutGroup = {
  title: msg('shortcuts.everywhere'),
  everywhere: true,
  shortcuts: [
    { keys: ['F1'], label: msg('shortcuts.rulebook'), run: COMMANDS.rulebook },
    { keys: ['?'], label: msg('shortcuts.sheet'), run: COMMANDS.shortcuts },
    { keys: ['mod+,'], label: msg('shortcuts.settings'), run: COMMANDS.settings },
    {
      keys: ['F11'],
      label: msg('shortcuts.fullScreen'),
      run: () => void attempt('app.toggleFullScreen', null),
    },
    { keys: ['F8'], label: msg('shortcuts.sound'), run: toggleSound },
  ],
};
