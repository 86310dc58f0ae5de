import Database from 'better-sqlite3';
import { describe, expect, test, vi } from 'vitest';
import { FIRST_EDITION_DECK } from '@shared/game/first-edition-deck';
import { english } from '@shared/text/english';
import { builtCard } from '../../engine/testing/built-cards';
import { times } from '../../engine/testing/scene';
import { DigitalConnection } from './connection';
import { quickThinker, stagedGame } from '../testing/staged-game';

const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 5 });
const BOT = { bot: true };

describe('the log', () => {
  test('is in WAL mode with full syncing, and a move is committed before it is shown', () => {
    const game = stagedGame([{ hand: ['Mana 1'] }, BOT]);
    expect(
      ['journal_mode', 'synchronous'].map((name) => game.store.db.pragma(name, { simple: true })),
    ).toEqual(['wal', 2]);
    const other = new Database(game.file, { readonly: true });
    const committed = [];
    game.screens.push = (screen) =>
      committed.push([screen.revision, other.prepare('SELECT revision FROM games').pluck().get()]);
    game.play('bank', { card: 'Mana 1' });
    other.close();
    expect(committed).toEqual([[1, 1]]);
  });

  test('a move whose commit fails does not happen', () => {
    const game = stagedGame([{ hand: ['Mana 1'] }, BOT]);
    const before = game.live.screen;
    game.store.db.pragma('query_only = ON');
    expect(() => game.play('bank', { card: 'Mana 1' })).toThrow(/readonly/);
    expect(game.live.screen).toEqual(before);
    game.store.db.pragma('query_only = OFF');
    expect(game.play('bank', { card: 'Mana 1' }).live.screen.view.seats[0].poolTotal).toBe(1);
  });

  test('a bot whose commit fails says why, and goes on once it is fixed', async () => {
    const game = stagedGame([{}, BOT]).play('endTurn');
    game.store.db.pragma('query_only = ON');
    await until(() =>
      expect(english.say(game.screens.at(-1).saveFailure.message)).toMatch(/could not be saved/),
    );
    expect(game.revision()).toBe(1);
    game.store.db.pragma('query_only = OFF');
    await until(() => expect(game.screens.at(-1)).toMatchObject({ saveFailure: null, automatic: false }));
  });

  test('a stale or doubled move is refused', () => {
    const game = stagedGame([{}, {}]);
    game.live.takeSeat(0, 0);
    game.live.move(0, 0, { type: 'endTurn' });
    game.live.takeSeat(1, 1);
    expect(() => game.live.move(0, 1, { type: 'endTurn' })).toThrow(/moved on/);
    expect(game.live.screen.view.active).toBe(1);
  });
});

describe('undo', () => {
  test('and redo survive a restart, and a new move replaces what was undone', () => {
    const game = stagedGame([{ hand: ['Mana 1', 'Mana 2', 'Mana 5'] }, BOT])
      .play('bank', { card: 'Mana 1' })
      .play('bank', { card: 'Mana 2' });
    const pool = () => game.live.screen.view.seats[0].poolTotal;
    game.live.undo(2);
    game.restart();
    expect([pool(), game.live.screen.canRedo]).toEqual([1, true]);
    game.live.redo(3);
    expect(pool()).toBe(3);
    game.live.undo(4);
    game.play('bank', { card: 'Mana 5' }).restart();
    expect([pool(), game.live.screen.canRedo]).toEqual([6, false]);
  });

  test.each([
    ['a steal', (game) => game.play('cast', { card: 'Steal', picks: ['Red'] }), true],
    ['ending a turn that still wants discards', (game) => game.play('endTurn'), true],
    ['a draw', (game) => game.play('cast', { card: 'Insight' }), false],
    ['a Scry', (game) => game.play('cast', { card: 'Scry' }), false],
    [
      'the card kept from a Scry',
      (game) => game.play('cast', { card: 'Scry' }).play('keep', { card: 'Mana 1' }),
      false,
    ],
    ['a Summon', (game) => game.play('cast', { card: 'Summon' }), false],
    ['an attack', (game) => game.play('attack', { card: 'Bolt' }), false],
  ])('after %s', (_, act, possible) => {
    const game = act(
      stagedGame([
        { hand: ['Steal', 'Insight', 'Scry', 'Summon', ...times(4, 'Bolt')] },
        { ...BOT, collection: ['Red'] },
      ]),
    );
    expect(game.live.screen.canUndo).toBe(possible);
    if (!possible) expect(() => game.live.undo(game.revision())).toThrow(/Undo stops/);
  });

  test('is barred once a card has shown that a hand holds no color', () => {
    const probe = builtCard('Probe', 'deck', 'An opponent puts a color from their hand into the zone');
    const deck = { ...FIRST_EDITION_DECK, cards: [...FIRST_EDITION_DECK.cards, { ...probe, copies: 1 }] };
    const game = stagedGame([{ hand: ['Probe'] }, { ...BOT, hand: ['Bolt'] }], { deck });
    expect(game.play('cast', { card: 'Probe' }).live.screen.canUndo).toBe(false);
  });
});

describe('who is asked', () => {
  test('one person among bots is not asked what has only one answer', async () => {
    const game = stagedGame([
      { hand: ['Bolt'], pool: ['Mana 1'] },
      { ...BOT, hand: ['Ward of Red'] },
    ]).play('attack', { card: 'Bolt' });
    await until(() => expect(game.live.screen.view.seats[1].poolTotal).toBe(1));
    expect(game.screens.filter(({ view, automatic }) => view.tasks.length > 0 && !automatic)).toEqual([]);
  });

  test('in hot-seat, onlookers see the same whether or not the defender holds a ward', () => {
    const [warded, bare] = ['Ward of Red', 'Swap'].map((held) => {
      const game = stagedGame([{ hand: ['Bolt'] }, { hand: [held] }]);
      game.live.takeSeat(0, 0);
      return { ...game.play('attack', { card: 'Bolt' }).live.screen, gameId: null };
    });
    expect(warded).toEqual(bare);
    expect(warded).toMatchObject({ handOverTo: 1, automatic: false, advice: null });
  });

  test('nobody can take, play or preview a seat that is not being asked', () => {
    const { live } = stagedGame([{}, {}, BOT]);
    expect(() => live.takeSeat(0, 1)).toThrow(/not waiting/);
    expect(() => live.takeSeat(0, 2)).toThrow(/not yours/);
    expect(() => live.move(0, 0, { type: 'endTurn' })).toThrow(/not yours/);
    expect(() => live.preview(0, 1, { type: 'endTurn' })).toThrow(/not yours/);
  });

  test('a hand is put away when its turn ends, though a bot is next', () => {
    const game = stagedGame([{}, BOT, {}]);
    game.live.takeSeat(0, 0);
    expect(game.play('endTurn').live.screen.view).not.toHaveProperty('hand');
  });

  test.each([
    ['two people', [{}, {}], { reason: 'forfeit', winners: [1] }],
    ['one person and two bots', [{}, BOT, BOT], { reason: 'conceded', winners: [] }],
    ['two people and a bot', [{}, {}, BOT], null],
  ])('with %s, the screen says beforehand how conceding ends', (_who, seats, result) => {
    const game = stagedGame(seats);
    game.live.takeSeat(0, 0);
    expect(game.live.screen.ifConceded).toEqual(result);
    expect(game.play('concede').live.screen.view.result).toEqual(result);
  });

  test('R28: the last person ends the game by conceding, and one of two does not', () => {
    expect(stagedGame([{}, BOT, BOT]).play('concede').live.screen.view.result).toEqual({
      reason: 'conceded',
      winners: [],
    });
    const shared = stagedGame([{}, {}, BOT]);
    shared.live.takeSeat(0, 0);
    expect(shared.play('concede', { endsGame: true }).live.screen.view.result).toBeNull();
  });

  test('when one of two concedes, the other takes the device once, and keeps it', () => {
    const game = stagedGame([{}, {}, BOT]);
    game.live.takeSeat(0, 0);
    const { screen } = game.play('concede').live;
    expect([screen.handOverTo, 'hand' in screen.view]).toEqual([1, false]);
    game.live.takeSeat(1, 1);
    expect(game.play('endTurn').live.screen).toMatchObject({ handOverTo: null, view: { seat: 1 } });
  });

  test('each connection sees and plays only the seats that it was given', async () => {
    const { live } = stagedGame([{ hand: ['Mana 1'] }, { hand: ['Bolt'] }]);
    const sent = [[], [], []];
    const [first, second, onlooker] = [[0], [1], []].map(
      (seats, index) => new DigitalConnection(live.host, seats, (screen) => sent[index].push(screen)),
    );
    const bank = first.screen.view.moves.find(({ type }) => type === 'bank');
    for (const other of [second, onlooker]) {
      expect(() => other.takeSeat(0, 0)).toThrow(/not yours/);
      expect(() => other.move(0, 0, bank)).toThrow(/not yours/);
      expect(() => other.preview(0, 0, bank)).toThrow(/not yours/);
      await expect(other.hint(0)).rejects.toThrow(/whose move it is/);
    }
    first.move(0, 0, bank);
    expect(sent.map(([{ revision, view, canUndo }]) => [revision, view.seat, canUndo])).toEqual([
      [1, 0, true],
      [1, 1, false],
      [1, undefined, false],
    ]);
    for (const other of [second, onlooker]) expect(() => other.undo(1)).toThrow();
    first.close();
    expect(() => first.undo(1)).toThrow(/not yours/);
  });

  test('a hint at the hand limit names every card to discard', async () => {
    const hint = async (view) => ({ move: await quickThinker.think('adept', view), reason: '' });
    const game = stagedGame(
      [{ hand: [...times(5, 'Bolt'), ...times(5, 'Swap')] }, BOT],
      {},
      { ...quickThinker, hint },
    ).play('endTurn');
    expect(new Set((await game.live.hint(1)).move.cards).size).toBe(3);
  });

  test('leaving cancels a bot’s thinking, and its late answer is dropped', async () => {
    let finish;
    let cancelled;
    const think = (level, view, _seed, signal) => {
      cancelled = signal;
      return new Promise((done) => (finish = () => done(quickThinker.think(level, view))));
    };
    const game = stagedGame([{}, BOT], {}, { think }).play('endTurn');
    game.live.host.close();
    finish();
    // Timers fire in order, so this one follows the bot's pause of no length.
    await new Promise((done) => setTimeout(done));
    expect([cancelled.aborted, game.revision()]).toEqual([true, 1]);
  });
});

test('a screen tells at least the last round, and the whole story is there on request', async () => {
  const game = stagedGame([{}, BOT, BOT], { rules: { setsToWin: 5, dusk: 'none' } });
  const seat = new DigitalConnection(game.live.host, [0], () => undefined);
  while (seat.screen.step < 70) {
    const { view, revision } = seat.screen;
    seat.move(revision, 0, await quickThinker.think('adept', view));
    await until(() => expect(seat.screen.automatic).toBe(false));
  }
  const [{ story }, whole] = [seat.screen, seat.wholeStory];
  expect(story.filter(({ tone }) => tone === 'turn').length).toBeGreaterThan(3);
  expect([whole[0].step, story[0].step > 1]).toEqual([1, true]);
  expect(whole.slice(-story.length)).toEqual(story);
});
