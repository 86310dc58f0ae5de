import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { DEFAULT_RULES } from '@shared/game/house-rules';
import { STANDARD_DECK } from '@shared/game/standard-deck';
import { handicapsAt } from '@shared/play/handicap';
import { lastCompanionSetup, startCompanionGame, startCompanionRematch } from '../games/companion/setup';
import { bank, capture, Device } from '../games/companion/testing/table';
import { digitalMode } from '../games/digital/mode';
import { startRematch } from '../games/digital/setup';
import { Journal } from '../games/journal';
import { lastSetup } from '../games/last-setup/digital';
import { openCompanion } from '../games/testing/connections';
import { step } from '../engine/digital/step';
import { ratingHistory } from '../ratings/ratings';
import { standings } from '../ratings/standings';
import { countedGames } from '../store/counted-games';
import { summaryOf } from '../store/library';
import { checkGame } from './check-game';
import { playOn, replayOf } from './replay';
import { resultRows } from './results-csv';
import { admitText, gameText, newStore } from './testing/files';
import { person, sampleGame } from './testing/sample-games';

const HEAD_START = { fewerSets: 2, mana: 3 };
const stored = (store, id) => summaryOf(store.db, id).players.map(({ handicap }) => handicap);

describe('a digital game', () => {
  /** By whoever goes first, which the same seed makes the same seat. */
  function conceded(store, handicaps) {
    const journal = sampleGame(store, { steps: 0, handicaps });
    const loser = journal.timeline.position.active;
    const move = { type: 'concede', endsGame: false };
    journal.record(loser, step(journal.tableAt(0), journal.timeline.position, loser, move));
    return journal;
  }

  test('keeps its handicaps in the line-up, a rematch, a game played on and its file, even if that seat concedes', async () => {
    const [store, other] = [newStore(), newStore()];
    const given = [{ fewerSets: 1, mana: 0 }, HEAD_START];
    const journal = conceded(store, given);
    const { id } = journal.header;
    expect(lastSetup(store).handicaps).toEqual(given);
    const rematch = startRematch(store, id);
    expect(replayOf(Journal.open(store, digitalMode, rematch)).courses.map(({ mana }) => mana[0])).toEqual([
      0, 3,
    ]);
    await admitText(other, gameText(store, id));
    const playedOn = playOn(store, journal, 0, [person('Ada'), person('Bo')]);
    for (const handicaps of [stored(store, rematch), stored(store, playedOn), stored(other, id)])
      expect(handicaps).toEqual(given);
    const rows = parse(resultRows(summaryOf(store.db, id), ','));
    expect(rows.map((row) => row.slice(-2).join())).toEqual(['1,0', '2,3']);
  });

  test('a file cannot hide the mana that a seat was given', () => {
    const store = newStore();
    const game = store.games.read(sampleGame(store, { steps: 0, handicaps: [HEAD_START] }).header.id);
    expect(checkGame(game).movesChecked).toBe(true);
    delete game.opening.position.seats[0].handicap;
    expect(() => checkGame(game)).toThrow(/deal/);
  });

  test('scores points, and moves no rating', () => {
    const store = newStore();
    const leader = () => standings(store, 'allTime').rows[0];
    conceded(store, []);
    const { id, rating, change } = leader();
    conceded(store, [HEAD_START]);
    expect(leader()).toMatchObject({ games: 2, wins: 2, points: 4, rating, change });
    expect(ratingHistory(countedGames(store.db), id)).toHaveLength(1);
  });

  test('a handicap that changes nothing, or has no seat, is none', () => {
    const store = newStore();
    const handicaps = [{ fewerSets: 2, mana: 0 }, { fewerSets: 0, mana: 0 }, HEAD_START];
    const { header } = sampleGame(store, { steps: 0, rules: { setsToWin: 1 }, handicaps });
    expect([stored(store, header.id), lastSetup(store).handicaps]).toEqual([[null, null], undefined]);
  });

  test('is refused if the deck cannot spare the mana', () => {
    const cards = STANDARD_DECK.cards.filter(
      ({ name, effect }) => effect.type === 'color' || name === 'Mana 1',
    );
    const sample = { deck: { ...STANDARD_DECK, cards }, handicaps: [{ fewerSets: 0, mana: 10 }] };
    expect(() => sampleGame(newStore(), sample)).toThrow(/cannot spare ◇10/);
  });
});

describe('a table game', () => {
  function start(underWay = false) {
    const store = newStore();
    const setup = { names: ['Ana', 'Ben'], level: 'scorekeeper', deck: null, rules: DEFAULT_RULES };
    const id = startCompanionGame(
      store,
      { ...setup, profileName: 'Ours', handicaps: [HEAD_START] },
      underWay,
    );
    return new Device(store, openCompanion(store, id));
  }
  const totals = ({ screen }) => screen.table.seats.map(({ poolTotal }) => poolTotal);

  test('starts with the mana, through a correction too, unless it is under way', () => {
    const table = start().enter(bank(0, 2), bank(1, 1));
    expect([totals(table), totals(start(true))]).toEqual([
      [5, 1],
      [0, 0],
    ]);
    table.draft('replace', 'Ana banks', bank(0, 4)).confirm();
    expect(totals(table.reopened())).toEqual([7, 1]);
    expect(checkGame(table.stored).progress.handicaps).toEqual([HEAD_START, null]);
  });

  test('the referee calls a win by each seat’s own number, and a rematch keeps it', () => {
    const table = start(true);
    for (const seat of [0, 1, 0, 1]) table.enter(bank(seat, 2), capture(seat, 'white'));
    expect(table.screen.holding).toEqual([0]);
    expect(() => table.enter({ type: 'win', seat: 1 })).toThrow(/3 sets/);
    table.enter({ type: 'win', seat: 0 });
    const { store } = table;
    expect(countedGames(store.db)).toMatchObject([{ result: { winners: [0] }, hasHandicaps: true }]);
    const rematch = new Device(store, openCompanion(store, startCompanionRematch(store, table.id)));
    expect(handicapsAt(rematch.screen.table)).toEqual([HEAD_START, null]);
    expect([totals(rematch), lastCompanionSetup(store).handicaps]).toEqual([
      [3, 0],
      [HEAD_START, null],
    ]);
  });
});
