import { randomUUID } from 'node:crypto';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { periodOf, tonight } from '@shared/data/days';
import { BOT_LEVELS } from '@shared/play/players';
import { BOT_RATINGS, isSettled } from '@shared/ratings/ratings';
import { seededRandom } from '../engine/random';
import { newStore } from '../library/testing/files';
import { countedGames } from '../store/counted-games';
import { markAssisted } from '../store/help';
import { deleteGame } from '../store/library';
import { statistics } from '../store/statistics';
import { ratingHistory, Ratings } from './ratings';
import { deleteSeason, listSeasons, pinnedId, pinStandings, saveSeason } from './seasons';
import { standings } from './standings';
import { standingsCsv } from './standings-csv';

const at = (written) => new Date(written).getTime();

/** A finished game, of which only the summary matters. The first names win; a bot is named by its level. */
function addGame(store, when, names, winners = 1, reason = 'sets') {
  const players = names.map((name) =>
    BOT_LEVELS.includes(name)
      ? { name, bot: name, id: null }
      : { name, bot: null, id: store.players.idFor(name) },
  );
  const mode = players.some(({ bot }) => bot) ? 'digital' : 'companion';
  const [id, result] = [randomUUID(), { reason, winners: [...Array(winners).keys()] }];
  const record = { id, mode, startedAt: at(when), origin: null, players, log: [] };
  store.games.add(record, { steps: 0, round: 1, result, sets: names.map(() => []), handicaps: [] });
  return id;
}

const storeWith = (games) => {
  const store = newStore();
  for (const game of games) addGame(store, ...game);
  return store;
};
const table = (store, id = 'allTime', now = 0) =>
  standings(store, id, now).rows.map(({ id: _id, ...row }) => row);

test('all time puts the rated first, and the others after them by points', () => {
  const wins = (count, names) => Array(count).fill(['2027-01-01T20:00', names]);
  const store = storeWith([
    ...wins(12, ['apprentice', 'Rated']),
    ...wins(12, ['Rated', 'apprentice']),
    ...wins(2, ['Strong', 'archmage']),
    ...wins(3, ['Keen', 'apprentice']),
  ]);
  expect(table(store).map(({ name, rating }) => [name, isSettled(rating)])).toEqual([
    ['Rated', true],
    ['Keen', false],
    ['Strong', false],
  ]);
});

function season(store, more) {
  const saved = {
    id: randomUUID(),
    name: 'Winter',
    first: '',
    last: '',
    playerIds: [],
    withBots: false,
    ...more,
  };
  saveSeason(store, saved);
  return saved.id;
}

const GAMES = [
  ['2026-03-01T19:00', ['Ada', 'Bo', 'Cy']],
  ['2026-03-01T23:50', ['Bo', 'Ada']],
  ['2026-03-02T00:40', ['Cy', 'Ada', 'Bo', 'Di'], 2, 'dusk'],
  ['2026-03-02T20:00', ['Ada', 'archmage', 'adept']],
];

describe('ratings', () => {
  test.each([
    [['adept'], 200],
    [['archmage', 'apprentice', 'apprentice'], 100],
    [['adept', 'adept', 'adept', 'archmage', 'apprentice'], -150],
  ])('find a player’s true strength against %j, within the margin that they show', (bots, lead) => {
    const truth = BOT_RATINGS.adept + lead;
    const odds = [truth, ...bots.map((bot) => BOT_RATINGS[bot])].map((rating) => 10 ** (rating / 400));
    const [ratings, random, seen] = [new Ratings(), seededRandom(5), []];
    for (let game = 0; game < 6000; game++) {
      let roll = ((random.next() >>> 0) / 2 ** 32) * odds.reduce((a, b) => a + b);
      const winner = odds.findIndex((its) => (roll -= its) < 0);
      const seats = [null, ...bots].map((bot, seat) => [
        bot ? null : 'ada',
        bot,
        Number(seat === winner),
        [],
      ]);
      ratings.add({ result: { reason: 'sets', winners: [winner] }, seats });
      seen.push(ratings.of('ada'));
    }
    expect(Math.abs(seen.reduce((sum, { value }) => sum + value, 0) / seen.length - truth)).toBeLessThan(20);
    expect(seen.filter(({ value, margin }) => Math.abs(value - truth) < margin).length).toBeGreaterThan(5600);
    expect(seen.at(-1).margin).toBeLessThan(seen[0].margin / 2);
  });

  test('a draw moves nobody, and conceding to bots is a loss', () => {
    const store = storeWith([
      ['2026-03-01T19:00', ['Ada', 'Bo'], 0, 'dusk'],
      ['2026-03-01T20:00', ['Cy', 'adept', 'adept'], 0, 'conceded'],
    ]);
    const changes = Object.fromEntries(table(store).map(({ name, change }) => [name, Math.sign(change)]));
    expect(changes).toEqual({ Ada: 0, Bo: 0, Cy: -1 });
  });

  test('back-dating, deleting and merging give what would always have been', () => {
    const expected = table(storeWith(GAMES));
    expect(new Set(expected.map(({ rating }) => rating.value)).size).toBe(4);
    expect(table(storeWith(GAMES.toReversed()))).toEqual(expected);

    const store = storeWith(GAMES.with(1, [GAMES[1][0], ['Robert', 'Ada']]));
    deleteGame(store.db, addGame(store, '2026-03-01T20:00', ['Di', 'Ada']));
    expect(table(store)).not.toEqual(expected);
    store.players.merge(store.players.idFor('Robert'), store.players.idFor('Bo'));
    expect(table(store)).toEqual(expected);

    const history = ratingHistory(countedGames(store.db), store.players.idFor('Ada'));
    expect(history.map((point) => point.at)).toEqual(GAMES.map(([when]) => at(when)));
    expect(history.at(-1)).toMatchObject(expected.find(({ name }) => name === 'Ada').rating);
  });
});

describe('standings', () => {
  test('tonight runs past midnight, and a win is worth the table’s size', () => {
    const store = storeWith(GAMES);
    expect(table(store, 'tonight', at('2026-03-02T01:00'))).toMatchObject([
      { place: 1, name: 'Ada', points: 5, wins: 2, games: 3 },
      { place: 2, name: 'Cy', points: 2, games: 2 },
      { place: 3, name: 'Bo', points: 2, games: 3 },
      { place: 4, name: 'Di', points: 0 },
    ]);
    expect(table(store, 'tonight', at('2026-03-02T21:00'))).toMatchObject([{ name: 'Ada', games: 1 }]);
    expect(statistics(store, null, tonight(at('2026-03-01T18:00'))).games).toBe(3);
    expect(statistics(store, 'table', periodOf('2026-03-02', '')).games).toBe(1);
  });

  test('a season counts its days, its members’ games with each other, and bots only if asked', () => {
    const store = storeWith([
      ...GAMES,
      ['2026-03-02T21:00', ['Ada', 'Di']],
      ['2026-03-03T19:00', ['Eve', 'Di']],
    ]);
    const playerIds = ['Ada', 'Cy', 'Eve'].map((name) => store.players.idFor(name));
    const dates = { first: '2026-03-02', last: '2026-03-02' };
    const id = season(store, { ...dates, playerIds });
    expect(table(store, id)).toMatchObject([
      { place: 1, name: 'Ada', games: 1 },
      { place: 1, name: 'Cy', games: 1 },
      { place: 3, name: 'Eve', games: 0, rating: null },
    ]);
    expect(standings(store, season(store, { name: 'Open', ...dates, withBots: true })).games).toBe(3);

    store.players.merge(playerIds[2], playerIds[1]);
    expect(table(store, id).map(({ name }) => name)).toEqual(['Ada', 'Cy']);
  });

  test('a wrong season is refused, and a deleted one leaves the scoreboard', () => {
    const store = newStore();
    const id = season(store);
    expect(() => season(store, { name: ' winter ' })).toThrow('already a season');
    expect(() => season(store, { name: ' ' })).toThrow('needs a name');
    expect(() => season(store, { name: 'X', first: '2026-02-02', last: '2026-02-01' })).toThrow(
      'before the first',
    );
    pinStandings(store, id);
    expect(pinnedId(store)).toBe(id);
    deleteSeason(store, id);
    expect([pinnedId(store), listSeasons(store)]).toEqual(['tonight', []]);
  });

  test('the export keeps names as text, and writes halves as the spreadsheet does', () => {
    const store = storeWith([['2026-03-01T19:00', ['=1+1', 'Bo; "B"', 'Cy'], 2, 'dusk']]);
    const rows = parse(standingsCsv(standings(store, season(store)), ';'), { bom: true, delimiter: ';' });
    expect(rows.map((row) => row.slice(1, 4))).toEqual([
      ['Place', 'Player', 'Points'],
      ['1', "'=1+1", '1,5'],
      ['1', 'Bo; "B"', '1,5'],
      ['3', 'Cy', '0'],
    ]);
  });
});

test('a win with help costs the loser nothing, unless they took help too', () => {
  const changes = (...helped) => {
    const store = newStore();
    const id = addGame(store, '2027-01-05T20:00', ['Ada', 'Bo', 'Cy']);
    for (const seat of helped) markAssisted(store.db, id, seat);
    return new Ratings().add(countedGames(store.db)[0]);
  };
  const [gain, loss] = changes();
  expect(changes(1)).toEqual([gain, loss, loss]);
  expect(changes(0)).toEqual([0, 0, 0]);
  expect(changes(0, 1)).toEqual([0, loss, 0]);
});
