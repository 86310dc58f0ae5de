import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { colorCard, manaCard } from '@shared/companion/faces';
import { DEFAULT_RULES } from '@shared/house-rules';
import { checkGame } from '../../library/check-game';
import { resultRows } from '../../library/results-csv';
import { summaryOf } from '../../store/library';
import { openStore } from '../../store/store';
import { openCompanion } from '../testing/connections';
import { logOf } from './history';
import { logResult } from './logged-result';
import { forgetProfile, listProfiles } from './profiles';
import { rulingsFor } from './rulings';
import { startCompanionGame } from './setup';

let store;
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'] });
  store = openStore(':memory:');
});
afterEach(() => {
  vi.useRealTimers();
  store.db.close();
});

function open(level = 'scorekeeper') {
  const id = startCompanionGame(
    store,
    { names: ['Ana', 'Ben'], level, deck: null, rules: DEFAULT_RULES, profileName: 'Ours' },
    true,
  );
  const live = openCompanion(store, id);
  const { timeline } = live.journal;
  return {
    id,
    live,
    enter(...moves) {
      for (const move of moves) {
        vi.setSystemTime(Date.now() + 60_000);
        expect(live.move(timeline.revision, move)).toHaveProperty('screen');
      }
    },
    back: (steps) => live.travelTo(timeline.revision, steps),
    correct(step, move) {
      const through = timeline.length;
      live.travelTo(timeline.revision, step - 1);
      return move ? live.move(timeline.revision, move, through) : live.drop(timeline.revision, through);
    },
    told: () => logOf(live.journal).map(({ text }) => text),
    row: () => store.db.prepare('SELECT started_at, played_at, play_ms FROM games WHERE id = ?').get(id),
  };
}

const bank = (seat, value) => ({ type: 'bank', seat, card: manaCard(value) });
const red = {
  type: 'capture',
  seat: 0,
  card: colorCard('red', { cost: 2, value: 2 }),
  color: 'red',
  pay: null,
};
const zap = { name: 'Zap', value: 1, effect: { type: 'attack', power: 3, targets: 'one' } };
const steal = (card) => ({
  type: 'cast',
  seat: 1,
  card: { name: '', value: 0, effect: { type: 'steal' } },
  target: 0,
  picks: [card],
  lost: null,
});

test.each(['kept', 'forgotten'])(
  'a ruling and a taught card outlast an undo past them, with the profile %s',
  (profile) => {
    const game = open();
    if (profile === 'forgotten') forgetProfile(store, listProfiles(store)[0].id);
    game.enter(bank(0, 1), { type: 'rule', situation: 'a', decision: 'b' });
    game.enter({ type: 'learn', ourCards: { ...game.live.screen.ourCards, actions: [zap] } });
    expect(game.told().at(-1)).toMatch(/^Our cards: Zap: worth ◇1, “Attack one opponent with power 3/);
    game.back(0);
    game.enter(bank(0, 2));
    const again = openCompanion(store, game.id);
    expect(again.screen.faces).toContainEqual(zap);
    expect(rulingsFor(store, again.journal).thisGame).toMatchObject([{ decision: 'b' }]);
  },
);

test('a corrected entry keeps the later ones, their cards and their times, and the game still verifies', () => {
  const game = open();
  game.enter(
    bank(1, 5),
    bank(0, 2),
    red,
    steal(2),
    { type: 'owe', seat: 1, to: 0, amount: 2 },
    { type: 'pay', debt: 0, cards: [2] },
  );
  const [times, row] = [logOf(game.live.journal).map(({ at }) => at), game.row()];
  expect(game.correct(1, null).leftOut).toEqual([]);
  expect(game.correct(1, bank(0, 3)).leftOut).toEqual([]);
  expect(game.told()).toEqual([
    'Ana banks ◇3.',
    'Ana captures Red, paying ◇3.',
    'Ben steals Red from Ana.',
    'Ben owes Ana ◇2.',
    'Ben pays Ana Red.',
  ]);
  expect([logOf(game.live.journal).map(({ at }) => at), game.row()]).toEqual([times.slice(1), row]);
  expect(checkGame(store.games.read(game.id)).progress.steps).toBe(5);
  expect(openCompanion(store, game.id).screen).toEqual(game.live.screen);
});

test('a later entry that needs a card which is gone is left out, and named', () => {
  const game = open();
  game.enter(bank(0, 2), red, steal(1), bank(1, 4));
  expect(game.correct(2, bank(0, 1)).leftOut).toEqual(['Ben steals Red from Ana.']);
  expect(game.told()).toEqual(['Ana banks ◇2.', 'Ana banks ◇1.', 'Ben banks ◇4.']);
});

test('with a play removed, the turn still passes where it did', () => {
  const game = open('referee');
  game.enter(bank(0, 1), bank(0, 2), bank(0, 3), bank(1, 4));
  game.correct(2, null);
  expect(game.told().slice(2)).toEqual(['Ben’s turn, round 1: draw 2.', 'Ben banks ◇4.']);
});

test('a correction that cannot be stored changes nothing', () => {
  const game = open();
  game.enter(bank(0, 1), bank(0, 2), bank(0, 3));
  const { revision } = game.back(0);
  store.db.exec(
    `CREATE TEMP TRIGGER full BEFORE INSERT ON log WHEN new.revision > ${revision + 1} BEGIN SELECT raise(ABORT, 'full'); END`,
  );
  expect(() => game.live.move(revision, bank(0, 5), 3)).toThrow('full');
  expect(game.live.screen).toMatchObject({ revision, redo: 'Ana banks ◇1.' });
  expect(store.games.read(game.id).log).toHaveLength(revision);
});

test('correcting the winner a week later leaves the date and length, and playing on does not', () => {
  const game = open();
  game.enter(bank(0, 1), { type: 'end', winners: [0] });
  const [row, { playedMs }] = [game.row(), game.live.screen];
  vi.setSystemTime(Date.now() + 7 * 86_400_000);
  game.back(1);
  game.enter({ type: 'end', winners: [1] }, { type: 'rule', situation: 'a', decision: 'b' });
  expect([game.row(), game.live.screen.playedMs]).toEqual([row, playedMs]);
  game.back(1);
  game.enter(bank(0, 1));
  expect(game.row().played_at).toBe(Date.now());
});

test('a logged result is an ordinary finished game on its own date', () => {
  const players = [
    { name: 'Ana', won: false, sets: [] },
    { name: 'Ben', won: true, sets: ['red', 'white', 'grey'] },
  ];
  const playedAt = Date.UTC(2021, 2, 9, 20);
  const id = logResult(store, { players, playedAt, note: ' At Ben’s ' });
  expect(store.db.prepare('SELECT mode, started_at, played_at, note FROM games').all()).toEqual([
    { mode: 'companion', started_at: playedAt, played_at: playedAt, note: 'At Ben’s' },
  ]);
  expect(store.db.prepare('SELECT name, won, sets FROM seats').all()).toEqual([
    { name: 'Ana', won: 0, sets: '[]' },
    { name: 'Ben', won: 1, sets: '["red","white","grey"]' },
  ]);
  expect(checkGame(store.games.read(id)).progress.result.winners).toEqual([1]);
  expect(resultRows(summaryOf(store.db, id), ',')).toContain(',Table,2,,,called,1,');
  expect(() => logResult(store, { players, playedAt: Date.now() + 1, note: '' })).toThrow('still to come');
  expect(() => logResult(store, { players: [players[0], players[0]], playedAt, note: '' })).toThrow(
    'Two players',
  );
  expect(store.db.prepare('SELECT count(*) FROM games').pluck().get()).toBe(1);
});
