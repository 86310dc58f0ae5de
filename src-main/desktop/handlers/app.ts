import type { appCalls } from '@shared/ipc/app';
import { changePreferences, readPreferences } from '../../store/preferences';
import type { Handlers } from '../ipc';
import type { Services } from '../services';

const GAMES_ON_HOME_SCREEN = 50;

export function appHandlers({ store, publish }: Services): Handlers<typeof appCalls> {
  return {
    'app.preferences': () => readPreferences(store),
    'app.setPreferences': (changes) => {
      const preferences = changePreferences(store, changes);
      publish('app.preferences', preferences);
      return preferences;
    },
    'app.unfinishedGames': () => store.games.unfinished(GAMES_ON_HOME_SCREEN),
    'app.toggleFullScreen': (_input, window) => window.setFullScreen(!window.isFullScreen()),
  };
}
