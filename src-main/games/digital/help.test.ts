import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { times } from '../../engine/testing/scene';
import { admitText, gameText, newStore, scratchFolder } from '../../library/testing/files';
import { standings } from '../../ratings/standings';
import { summaryOf } from '../../store/library';
import { writeSnapshot } from '../../store/snapshot';
import { statistics } from '../../store/statistics';
import { openStore } from '../../store/store';
import { quickThinker, stagedGame } from '../testing/staged-game';

const thinker = {
  ...quickThinker,
  hint: async (view) => ({ move: await quickThinker.think('adept', view), reason: '' }),
};
const NEARLY = {
  hand: ['Red', 'Mana 2'],
  pool: ['Mana 1'],
  collection: ['White', 'White', 'Grey', 'Grey', 'Red', 'Red'],
};
const staged = (seat = NEARLY) => stagedGame([seat, { bot: true }], {}, thinker);
const marks = (store, id) => summaryOf(store.db, id).players.map(({ assisted }) => assisted);
const row = (store) => standings(store, 'allTime').rows[0];
const win = (game) => game.play('capture', { card: 'Red' });

const HELP = {
  'a hint': (game) => game.live.hint(game.revision()),
  'an undo': (game) => game.play('bank', { card: 'Mana 2' }).live.undo(1),
};

test('an unaided win earns rating and points', () => {
  const { store } = win(staged());
  expect(row(store)).toMatchObject({ points: 2, rating: { value: expect.closeTo(1544, 0) } });
});

test.each(Object.keys(HELP))(
  'after %s and a restart, a win is played and won, and earns nothing',
  async (kind) => {
    const game = staged();
    expect(game.live.screen.costlyHelp).toEqual(['hint', 'undo']);
    await HELP[kind](game);
    expect(game.screens.at(-1)).toMatchObject({ assisted: [0], costlyHelp: [] });
    game.restart();
    win(game);
    expect(row(game.store)).toMatchObject({ games: 1, wins: 1, points: 0, change: 0, rating: null });
    expect(statistics(game.store, null).players).toMatchObject([{ games: 1, wins: 1 }]);
  },
);

test('a bot that stands in marks the seat only once it has moved', async () => {
  const game = staged();
  game.live.host.letBotsPlay([0]);
  game.live.host.letBotsPlay([]);
  // Timers fire in order, so this one follows the bot's pause of no length.
  await new Promise((done) => setTimeout(done));
  expect(marks(game.store, game.id)).toEqual([false, false]);
  game.live.host.letBotsPlay([0]);
  await vi.waitFor(() => expect(game.live.screen.view.result?.winners).toEqual([0]));
  expect(row(game.store)).toMatchObject({ wins: 1, rating: null });
});

test('a loss costs the same with help as without', async () => {
  const [aided, unaided] = [staged(), staged()];
  await aided.live.hint(0);
  for (const game of [aided, unaided]) game.live.move(0, 0, { type: 'concede', endsGame: true });
  expect(row(aided.store).change).toBeLessThan(-50);
  expect(row(aided.store).rating).toEqual(row(unaided.store).rating);
});

test('backing out of the hand limit is no help', () => {
  const game = staged({ hand: [...times(4, 'Mana 1'), ...times(4, 'Mana 2')] }).play('endTurn');
  expect(game.live.screen.costlyHelp).toEqual(['hint']);
  game.live.undo(1);
  expect(marks(game.store, game.id)).toEqual([false, false]);
});

test('no hint is given while its mark cannot be saved', async () => {
  const game = staged();
  game.store.db.pragma('query_only = ON');
  await expect(game.live.hint(0)).rejects.toThrow(/readonly/);
  expect(game.live.screen.assisted).toEqual([]);
});

test('the mark travels in game files and backups, and a file from before it takes none off', async () => {
  const game = staged();
  const before = gameText(game.store, game.id);
  await game.live.hint(0);
  const after = gameText(win(game).store, game.id);

  const [fresh, earlier] = [newStore(), newStore()];
  for (const text of [after, before]) await admitText(fresh, text);
  for (const text of [before, after]) await admitText(earlier, text);
  const backup = join(scratchFolder(), 'backup.sqlite');
  writeSnapshot(game.store.db, backup);
  const restored = openStore(backup);
  for (const store of [fresh, earlier, restored]) {
    expect(gameText(store, game.id)).toBe(after);
    expect(row(store)).toMatchObject({ wins: 1, rating: null });
  }
  restored.db.close();
  await expect(admitText(newStore(), after.replace('"assisted":[0]', '"assisted":[1]'))).rejects.toThrow(
    'a seat that no person has',
  );
});
