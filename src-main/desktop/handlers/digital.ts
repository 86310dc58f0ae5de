import type { DigitalScreen } from '@shared/digital/screen';
import type { digitalCalls } from '@shared/ipc/digital';
import { Refused } from '@shared/refusal';
import { createThinker } from '../../bots/thinker';
import { LiveGame, type Surroundings } from '../../games/digital/live-game';
import { digitalMode } from '../../games/digital/mode';
import { lastSetup, startDigitalGame, startRematch } from '../../games/digital/setup';
import { Journal } from '../../games/journal';
import { Tutorial } from '../../games/tutorial/tutorial';
import { readPreferences } from '../../store/preferences';
import type { Handlers } from '../ipc';
import type { Services } from '../services';

export function digitalHandlers({
  store,
  publish,
  workerFolder,
  closing,
}: Services): Handlers<typeof digitalCalls> {
  const surroundings: Surroundings = {
    thinker: createThinker(workerFolder),
    pace: () => readPreferences(store).pace,
    publish: (screen) => publish('digital.screen', screen),
  };
  let open: LiveGame | null = null;

  function live(gameId: string): LiveGame {
    if (open?.journal.header.id !== gameId) throw new Refused('That game is not open.');
    return open;
  }

  function close(): void {
    open?.close();
    surroundings.thinker.rest();
    open = null;
  }
  closing.addEventListener('abort', close);

  function switchTo(game: LiveGame): DigitalScreen {
    open?.close();
    open = game;
    return game.screen;
  }

  return {
    'digital.lastSetup': () => lastSetup(store),
    'digital.start': ({ seed, ...setup }) => startDigitalGame(store, setup, seed),
    'digital.rematch': ({ gameId }) => startRematch(store, gameId),
    'digital.open': ({ gameId }) =>
      switchTo(new LiveGame(Journal.open(store, digitalMode, gameId), surroundings)),
    'digital.tutorial': () => switchTo(new Tutorial(surroundings)),
    'digital.close': ({ gameId }) => {
      live(gameId);
      close();
    },
    'digital.begin': ({ gameId }) => live(gameId).begin(),
    'digital.takeSeat': ({ gameId, revision, seat }) => live(gameId).takeSeat(revision, seat),
    'digital.move': ({ gameId, revision, seat, move }) => live(gameId).move(revision, seat, move),
    'digital.preview': ({ gameId, revision, seat, move }) => live(gameId).preview(revision, seat, move),
    'digital.hint': ({ gameId, revision }) => live(gameId).hint(revision),
    'digital.undo': ({ gameId, revision }) => live(gameId).undo(revision),
    'digital.redo': ({ gameId, revision }) => live(gameId).redo(revision),
    'digital.skip': ({ gameId }) => live(gameId).skip(),
  };
}
