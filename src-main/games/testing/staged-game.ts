import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { FIRST_EDITION_DECK } from '@shared/game/first-edition-deck';
import { quickMove } from '../../bots/testing/positions';
import { scene } from '../../engine/testing/scene';
import { openStore } from '../../store/store';
import { Help } from '../digital/help';
import { digitalMode } from '../digital/mode';
import { Journal, startGame } from '../journal';
import { openDigital } from './connections';

export const quickThinker = { think: async (_level, view) => quickMove(view) };

/** A hand-laid game, live on a real database. Seats marked `bot` are played by the quickest bot, with no pause. */
export function stagedGame(seats, more = {}, thinker = quickThinker) {
  const folder = mkdtempSync(join(tmpdir(), 'arcanum-'));
  const file = join(folder, 'games.sqlite');
  const table = scene(seats, more);
  const players = seats.map(({ bot }, seat) => ({ name: `P${seat}`, bot: bot ? 'adept' : null }));
  const staged = { store: openStore(file), screens: [], live: null };
  const opening = { events: [], position: table.position };
  const id = startGame(staged.store, digitalMode, {
    players,
    deck: more.deck ?? FIRST_EDITION_DECK,
    rules: table.materials.rules,
    seed: null,
    origin: null,
    opening,
  });
  const open = () => {
    const journal = Journal.open(staged.store, digitalMode, id);
    staged.live = openDigital(
      journal,
      { thinker, pace: () => 'instant' },
      (screen) => staged.screens.push(screen),
      Help.in(staged.store, journal.header),
    );
    staged.live.host.begin();
  };
  const shut = () => {
    staged.live.host.close();
    staged.store.db.close();
  };
  open();
  onTestFinished(() => {
    shut();
    rmSync(folder, { recursive: true });
  });
  return Object.assign(staged, {
    id,
    file,
    revision: () => staged.live.screen.revision,
    play(type, fields = {}) {
      table.position = staged.live.journal.timeline.position;
      staged.live.move(staged.revision(), staged.live.screen.view.waitingOn, table.move(type, fields));
      return staged;
    },
    restart() {
      shut();
      staged.store = openStore(file);
      open();
    },
  });
}
