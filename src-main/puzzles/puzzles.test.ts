import { expect, test, vi } from 'vitest';
import { copyGame, gameAt, materialsOf, waitingOn } from '../engine/digital/game';
import { legalMoves } from '../engine/digital/legal-moves';
import { redeal } from '../engine/digital/redeal';
import { step } from '../engine/digital/step';
import { seatView } from '../engine/digital/view';
import { pick, seededRandom, shuffle } from '../engine/random';
import { payableCards } from '../engine/table/payment';
import { totalValue } from '../engine/table/table';
import { scene, TWO_SETS } from '../engine/testing/scene';
import { FIRST_EDITION_DECK } from '@shared/game/first-edition-deck';
import { english } from '@shared/text/english';
import { DEFAULT_DECK, DEFAULT_PRESET } from '@shared/workshop/built-ins';
import { SECOND_EDITION_RULES } from '@shared/game/house-rules';
import { BUILT, newStore } from '../library/testing/files';
import { needsAttack, obviousPlayWins } from './appraise';
import { chooseChallenger } from '../games/last-setup/challenger';
import {
  earlierBook,
  findPuzzle,
  keepMissedWin,
  listPuzzles,
  savePuzzleState,
  shippedBook,
} from './collection';
import { PuzzleConnection } from './puzzle-connection';
import { Solver } from './solver';

const { deck, rules, puzzles } = shippedBook();
const materials = materialsOf(deck, rules);

/** Any legal answer from the cards that the rival really holds. */
function randomAnswer(game, random) {
  const task = game.tasks.at(-1);
  if (task.type !== 'pay') return pick(random, legalMoves(game));
  const cards = shuffle(random, payableCards(game, task));
  while (totalValue(game, cards.slice(1)) >= task.amount) cards.shift();
  return { type: 'pay', cards };
}

test('the puzzles are of the default game, easiest first, and share no id with the earlier ones', () => {
  const ids = [...puzzles, ...earlierBook().puzzles].map(({ id }) => id);
  expect([puzzles.length, new Set(ids).size]).toEqual([160, ids.length]);
  expect({ deck, rules }).toEqual({ deck: DEFAULT_DECK.deck, rules: DEFAULT_PRESET.rules });
  const difficulties = puzzles.map(({ difficulty }) => difficulty);
  expect(difficulties).toEqual(difficulties.toSorted((a, b) => a - b));
});

test('a fifth of them cannot be won without an attack', () => {
  const attacks = puzzles.filter(({ themes }) => themes.includes('attack'));
  const needed = attacks.filter(({ position }) => needsAttack(gameAt(materials, position), 30_000));
  expect(needed.length).toBeGreaterThanOrEqual(puzzles.length / 5);
});

test('an attack is not needed where a capture wins too', () => {
  const needed = (hand) => {
    const table = scene([
      { hand: ['Lance', 'Echo', ...hand], collection: [...TWO_SETS, 'Red', 'Red'], pool: ['Mana 5'] },
      { collection: ['Red'] },
    ]);
    return needsAttack(gameAt(table.materials, table.position), 30_000);
  };
  expect([needed([]), needed(['Prism'])]).toEqual([true, false]);
});

test('payments that end the game count against the solver’s budget', () => {
  const colors = ['Red', 'Orange', 'Yellow', 'Green', 'Cyan', 'Blue'];
  const table = scene([
    { hand: ['Bolt'], collection: [...TWO_SETS, ...colors, ...colors] },
    { collection: colors },
  ]);
  const game = gameAt(table.materials, table.position);
  expect([new Solver(20).isWon(game), new Solver(3000).isWon(game)]).toEqual([undefined, true]);
});

test('the earlier book is kept, under its own rules, only for a player who began it', () => {
  const store = newStore();
  const [{ id, position }] = earlierBook().puzzles;
  const listed = () => listPuzzles(store).filter(({ level }) => level === 'earlier');
  chooseChallenger(store, 'Ada');
  savePuzzleState(store, id, 'clean');
  expect([listed().length, listed()[0].state]).toEqual([160, 'clean']);
  const puzzle = findPuzzle(store, id);
  expect(puzzle.rules).toEqual(SECOND_EDITION_RULES);
  expect(new Solver(30_000).isWon(gameAt(materialsOf(puzzle.deck, puzzle.rules), position))).toBe(true);

  chooseChallenger(store, 'Bo');
  savePuzzleState(store, puzzles[0].id, 'tried');
  expect(listed()).toEqual([]);
  expect(() => findPuzzle(store, id)).toThrow('no such puzzle');
});

test('each is proved, resists obvious play, and is won by checked moves on other deals against any answers', () => {
  const random = seededRandom(1);
  for (const { id, position } of puzzles) {
    const [start, solver] = [gameAt(materials, position), new Solver(30_000)];
    expect([id, solver.isWon(start), obviousPlayWins(start, solver)]).toEqual([id, true, false]);
    expect(solver.lengthOf(start)).toBeGreaterThan(1);
    for (let deals = 0; deals < 2; deals++) {
      let game = redeal(seatView(start, start.active), random);
      while (!game.result) {
        const seat = waitingOn(game);
        const move = seat === start.active ? solver.nextMove(copyGame(game)) : randomAnswer(game, random);
        game = gameAt(materials, step(materials, game, seat, move).position);
      }
      expect([id, game.result.winners, game.round]).toEqual([id, [start.active], start.round]);
    }
  }
});

/** Lance with Echo is sure. Lance alone wins only because the rival really holds no ward. */
function staged() {
  const store = newStore();
  const table = scene([
    { hand: ['Lance', 'Echo', 'Mana 1'], collection: [...TWO_SETS, 'Red', 'Red'] },
    { hand: ['Mana 1'], collection: ['Red'], pool: ['Mana 2'] },
  ]);
  const puzzle = { id: 'own', themes: ['attack'], difficulty: 1, position: table.position };
  keepMissedWin(store, {
    version: 1,
    deck: FIRST_EDITION_DECK,
    rules: table.materials.rules,
    puzzles: [puzzle],
  });
  const open = () => {
    const live = new PuzzleConnection(
      store,
      'own',
      { thinker: {}, pace: () => 'instant' },
      BUILT,
      () => undefined,
    );
    live.host.begin();
    const play = async (move) => {
      live.move(live.screen.revision, 0, move);
      await vi.waitFor(() => expect(live.screen.automatic).toBe(false), { interval: 2, timeout: 60_000 });
    };
    return { live, play };
  };
  return { store, table, open, state: () => listPuzzles(store).at(-1).state };
}

test('a line that is not sure is refuted with an unseen card, and a later win is only “solved”', async () => {
  const { table, open, state } = staged();
  const first = open();
  await first.play(table.move('attack', { card: 'Lance' }));
  expect(first.live.screen.story.map(({ text }) => english.say(text)).join()).toContain('Ward of');
  await first.play({ type: 'endTurn' });
  expect([first.live.screen.puzzle.outcome, state()]).toEqual(['lost', 'tried']);

  const second = open();
  const { move, nudges } = await second.live.hint(0);
  expect(nudges.slice(1).map(english.say)).toEqual([
    'You can end the turn with Red, White and Grey.',
    'Begin with Lance.',
  ]);
  await second.play(move);
  expect([second.live.screen.puzzle.outcome, state()]).toEqual(['won', 'solved']);
});

test('a longer winning line than the solver’s is accepted, and stays clean after a later failure', async () => {
  const { table, open, state } = staged();
  const { play } = open();
  await play(table.move('bank', { card: 'Mana 1' }));
  await play(table.move('attack', { card: 'Lance', enhancements: ['Echo'] }));
  expect(state()).toBe('clean');
  await open().play({ type: 'endTurn' });
  expect(state()).toBe('clean');
});

test.each([
  ['walking away after a move', ({ open }, bank) => open().play(bank).then(open)],
  ['a hint and walking away', ({ open }) => open().live.hint(0).then(open)],
  [
    'an undo',
    async ({ open }, bank) => {
      const same = open();
      await same.play(bank);
      same.live.undo(1);
      return same;
    },
  ],
])('there is no star after %s', async (_name, before) => {
  const puzzle = staged();
  const { play } = await before(puzzle, puzzle.table.move('bank', { card: 'Mana 1' }));
  await play(puzzle.table.move('attack', { card: 'Lance', enhancements: ['Echo'] }));
  expect(puzzle.state()).toBe('solved');
});

test('a first try does not begin until it is saved, and is one player’s own', async () => {
  const { store, table, open, state } = staged();
  const ada = chooseChallenger(store, 'Ada');
  store.db.pragma('query_only = ON');
  await expect(open().play({ type: 'endTurn' })).rejects.toThrow(/readonly/);
  store.db.pragma('query_only = OFF');
  await open().play(table.move('attack', { card: 'Lance', enhancements: ['Echo'] }));
  const bo = chooseChallenger(store, 'Bo');
  expect(state()).toBe('new');
  await open().play({ type: 'endTurn' });
  store.players.merge(ada, bo);
  expect(state()).toBe('clean');
});

test('a hint says when no sure win is left, and one that is overtaken by a move is dropped', async () => {
  const { table, open } = staged();
  const { live, play } = open();
  const overtaken = expect(live.hint(0)).rejects.toThrow('moved on');
  await play(table.move('bank', { card: 'Lance' }));
  await overtaken;
  await expect(live.hint(live.screen.revision)).rejects.toThrow('No sure win is left');
  expect(live.screen.puzzle.outcome).toBe('lost');
});
