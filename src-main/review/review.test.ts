import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { gradeOf } from '@shared/library/review';
import { english } from '@shared/text/english';
import { signed } from '@shared/text/figures';
import { redeal } from '../engine/digital/redeal';
import { positionOf } from '../engine/digital/game';
import { step } from '../engine/digital/step';
import { seededRandom } from '../engine/random';
import { scene, SECOND_EDITION, TWO_SETS } from '../engine/testing/scene';
import { digitalMode } from '../games/digital/mode';
import { Journal, startGame } from '../games/journal';
import { BUILT, fixturePath, gameText, newStore, scratchFile } from '../library/testing/files';
import { person, playSteps, sampleGame } from '../library/testing/sample-games';
import { listPuzzles } from '../puzzles/collection';
import { emptyBin } from '../store/bin';
import { deleteGame } from '../store/library';
import { explain } from './explain';
import { keptReview } from './kept';
import { Reviewer } from './reviewer';
import { Reviews } from './reviews';
import { weigh } from './weigh';

const verdictOn = (table, type, fields, seat = 0) =>
  weigh(table.view(seat), [table.move(type, fields)], seededRandom(1), 300);

/** A stored game that begins as laid out, with these moves. */
function gameFrom(store, table, moves, position = table.position) {
  const setup = { deck: table.deck, rules: table.materials.rules, seed: null, origin: null };
  const players = [person('Ada'), person('Bo')];
  const id = startGame(store, digitalMode, { ...setup, players, opening: { events: [], position } });
  const journal = Journal.open(store, digitalMode, id);
  for (const move of moves) journal.record(0, step(table.materials, journal.timeline.position, 0, move));
  return playSteps(journal).header.id;
}

const SURE_WIN = [
  { hand: ['Red', 'Mana 1'], collection: [...TWO_SETS, 'Red', 'Red'] },
  { hand: ['Mana 2'], collection: ['Blue', 'Blue'] },
];

describe('a decision', () => {
  test('that lets a sure win go is a blunder, and one that only delays it is not', () => {
    const table = scene(SURE_WIN);
    expect(verdictOn(table, 'discard', { card: 'Red' })).toMatchObject({
      grade: 'blunder',
      missedWin: true,
      chance: 1,
      best: table.move('bank', { card: 'Mana 1' }),
    });
    expect(verdictOn(table, 'conjure', { card: 'Red' })).toMatchObject({ grade: 'good', loss: 0 });
  });

  test('to pay with a set, when mana would do, is faulted with the reason', () => {
    const table = scene([
      { hand: ['Bolt'], collection: ['White', 'Grey', 'Blue', 'Blue', 'Blue'] },
      { pool: ['Mana 2'], collection: ['Red', 'Red', 'Red', 'Green', 'Green', 'Green', 'Cyan', 'Cyan'] },
    ]);
    table.play('attack', { card: 'Bolt' }).play('defend');
    const verdict = verdictOn(table, 'pay', { cards: ['Green'] }, 1);
    const { grade, best } = verdict;
    const why = english.say(explain(table.view(1), verdict));
    expect(['mistake', 'blunder']).toContain(grade);
    expect([table.names(best.cards), why]).toEqual([['Mana 2'], 'It keeps your Green set whole.']);
  });

  test('not to defend, with the ward that saves the game, is a blunder', () => {
    const table = scene([
      { hand: ['Bolt'], collection: [...TWO_SETS, 'Red', 'Red'] },
      { hand: ['Ward of Blue', 'Usurp'], collection: ['Red'] },
    ]).play('attack', { card: 'Bolt' });
    expect(verdictOn(table, 'defend', {}, 1)).toMatchObject({
      best: table.move('defend', { ward: 'Ward of Blue' }),
      grade: expect.not.stringMatching('good'),
    });
  });

  test('is judged the same wherever the hidden cards lay, and however the game then went', () => {
    const table = scene([
      { hand: ['Bolt', 'Steal', 'Mana 3', 'Blue'], pool: ['Mana 1'], collection: ['Blue'] },
      { hand: ['Ward of Red', 'Mana 1', 'Lance'], pool: ['Mana 2'], collection: ['Blue'] },
    ]);
    const store = newStore();
    const decisions = [1, 2, 3].map((seed) => {
      const position = positionOf(redeal(table.view(0), seededRandom(seed)));
      const id = gameFrom(store, table, [table.move('attack', { card: 'Bolt' })], position);
      return new Reviewer(store.games.read(id), 0, 7, 100).decision(1);
    });
    expect(decisions).toEqual(Array(3).fill(decisions[0]));
  });

  test('between two moves that the search cannot tell apart blames nobody', () => {
    const table = scene([{ hand: ['Ward of Red', 'Ward of Orange'] }, { hand: ['Mana 1', 'Mana 2'] }]);
    for (let seed = 0; seed < 10; seed++) {
      const played = table.move('bank', { card: 'Ward of Orange' });
      expect(weigh(table.view(0), [played], seededRandom(seed), 30).grade).toBe('good');
    }
  });
});

test('a review can be stopped and go on, is kept with its game, and makes a puzzle of a missed win', async () => {
  const [store, table] = [newStore(), scene(SURE_WIN)];
  const id = gameFrom(store, table, [{ type: 'endTurn' }]);
  const seen = [];
  const reviews = new Reviews(store, BUILT, (progress) => {
    if (seen.push(progress) === 2) reviews.stop();
  });
  const reaching = (status) =>
    vi.waitFor(() => expect(seen.at(-1)?.status).toBe(status), { timeout: 60_000 });
  reviews.start(id, 0);
  await reaching('stopped');
  expect(keptReview(store, id, 0).decisions).toMatchObject([{ step: 1, missedWin: true }]);
  expect(listPuzzles(store).at(-1)).toMatchObject({ id: `${id}-1`, level: null });

  expect(reviews.start(id, 0).status).toBe('running');
  await reaching('done');
  const reviewer = new Reviewer(store.games.read(id), 0);
  const review = { ...reviewer.outline(), decisions: reviewer.steps.map((its) => reviewer.decision(its)) };
  expect(reviews.start(id, 0)).toMatchObject({ status: 'done', review });

  deleteGame(store.db, id);
  emptyBin(store.db);
  expect(store.db.prepare('SELECT count(*) FROM reviews').pluck().get()).toBe(0);
});

test.each([
  [0.0349, '−3', 'good'],
  [0.036, '−4', 'inaccuracy'],
  [0.075, '−8', 'mistake'],
  [0.156, '−16', 'blunder'],
])('a loss of %d is shown as %s, and graded so', (loss, shown, grade) => {
  expect([signed(-100 * loss), gradeOf(loss)]).toEqual([shown, grade]);
});

test('a review that was kept with a wrong grade and a false reason is shown with the right ones', () => {
  const table = scene([{ hand: ['Steal'] }, { hand: ['Mana 1'], collection: ['Red'] }], SECOND_EDITION);
  const [store, best] = [newStore(), table.move('cast', { card: 'Steal', picks: ['Red'] })];
  const id = gameFrom(store, table, [{ type: 'endTurn' }]);
  const why = 'It trades one card for another of the same color.';
  const figures = { step: 1, round: 1, chance: 0.5, loss: 0.078, lead: 0, missedWin: false };
  const decisions = [{ ...figures, played: { type: 'endTurn' }, best, grade: 'inaccuracy', why }];
  const body = JSON.stringify({ version: 1, seat: 0, course: [], luck: [0, 0], total: 1, decisions });
  store.db.prepare('INSERT INTO reviews SELECT key, 0, ? FROM games').run(body);
  const [moment] = new Reviews(store, BUILT, () => undefined).start(id, 0).moments;
  expect(moment).toMatchObject({ ...figures, grade: 'mistake' });
  expect(english.say(moment.why)).toBe('Unless they stop it, it brings your Red to 1 of 3.');
});

test('luck comes to about nothing over many games, and favors the winners', () => {
  const store = newStore();
  const [winners, losers] = [[], []];
  for (let seed = 0; seed < 8; seed++) {
    const { header, timeline } = sampleGame(store, { seed });
    const { luck } = new Reviewer(store.games.read(header.id), 0).outline();
    luck.forEach((its, seat) =>
      (timeline.position.result.winners.includes(seat) ? winners : losers).push(its),
    );
  }
  const mean = (values) => values.reduce((a, b) => a + b) / values.length;
  expect(mean(winners)).toBeGreaterThan(mean(losers) + 0.1);
  expect(Math.abs(mean([...winners, ...losers]))).toBeLessThan(0.15);
});

describe('the command', () => {
  const review = (...args) =>
    spawnSync(process.execPath, [join(BUILT, 'cli.cjs'), 'review', ...args], { encoding: 'utf8' });

  test('reviews a game of the first release as JSON', () => {
    const { status, stdout } = review(
      fixturePath('digital-v1.json'),
      '--seat',
      '0',
      '--playouts',
      '8',
      '--json',
    );
    const { decisions } = JSON.parse(stdout);
    expect([status, decisions.length > 15]).toEqual([0, true]);
    expect(Object.keys(decisions[0]).join()).toBe(
      'step,round,played,best,chance,loss,lead,grade,why,missedWin',
    );
    for (const { step: at, played, best, chance, loss, grade, why } of decisions) {
      expect(why).toMatch(/^[A-Z].+\.$/);
      expect([at > 0, typeof played.type, typeof best.type]).toEqual([true, 'string', 'string']);
      expect(0 <= loss && loss <= chance && chance <= 1).toBe(true);
      if (loss === 0) expect([grade, best]).toEqual(['good', played]);
    }
  });

  test('tells the decisions that mattered', () => {
    const [store, table] = [newStore(), scene(SURE_WIN)];
    const id = gameFrom(store, table, [table.move('discard', { card: 'Red' })]);
    const { stdout } = review(scratchFile(gameText(store, id)), '--seat', '0', '--playouts', '8');
    expect(stdout).toMatch(
      /^Ada: \d+ decisions\. In points of chance to win, decisions −\d+, luck of the draw/,
    );
    expect(stdout).toMatch(
      /Move 1, round 1: blunder\n {2}Played {2}Discard Red \(\d+%\)\n {2}Better {2}Bank Mana 1 \(100%\)\n {2}It leads/,
    );
  });

  test.each([
    [() => fixturePath('table-v1.json'), '0', 'A table game cannot be reviewed'],
    [() => fixturePath('digital-v1.json'), '3', 'no seat 3. Its seats are 0 (Ada), 1 (Zoë), 2 (Vesper).'],
    [() => fixturePath('games-v1.jsonl'), '0', 'several games'],
    [() => scratchFile('{"format":'), '0', 'game.json: '],
    [(store) => scratchFile(gameText(store, sampleGame(store, { steps: 3 }).header.id)), '0', 'not over'],
  ])('says what is wrong (%#)', (file, seat, message) => {
    const { status, stdout, stderr } = review(file(newStore()), '--seat', seat);
    expect({ status, stdout, stderr }).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});
