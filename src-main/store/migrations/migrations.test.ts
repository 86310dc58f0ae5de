import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { daily } from '../../challenges/daily';
import { ladder } from '../../challenges/ladder';
import { pastRun, pastRuns } from '../../decks/lab/past-runs';
import { savedDecks } from '../../decks/saved-decks';
import { savedPresets } from '../../decks/saved-presets';
import { openCompanion } from '../../games/testing/connections';
import { listProfiles } from '../../games/companion/profiles';
import { rulingsFor } from '../../games/companion/rulings';
import { lastCompanionSetup } from '../../games/companion/setup';
import { digitalMode } from '../../games/digital/mode';
import { lastSetup } from '../../games/last-setup/digital';
import { challenger, chooseChallenger } from '../../games/last-setup/challenger';
import { Journal } from '../../games/journal';
import { admitText, exportedText, gameText, newStore, scratchFolder } from '../../library/testing/files';
import { playSteps } from '../../library/testing/sample-games';
import { findPuzzle, listPuzzles } from '../../puzzles/collection';
import { pinnedId } from '../../ratings/seasons';
import { standings } from '../../ratings/standings';
import { keptReview } from '../../review/kept';
import { libraryPage, summaryOf } from '../library';
import { readPreferences } from '../preferences';
import { statistics } from '../statistics';
import { openStore } from '../store';
import { MIGRATIONS } from '.';

function openFixture(version, meddle = (_db) => undefined) {
  const file = join(scratchFolder(), 'games.sqlite');
  copyFileSync(join(import.meta.dirname, `fixtures/version-${version}.sqlite`), file);
  const raw = new Database(file);
  expect(raw.pragma('user_version', { simple: true })).toBe(parseInt(version));
  meddle(raw);
  raw.close();
  const store = openStore(file);
  onTestFinished(() => void store.db.close());
  return store;
}

const schemaOf = ({ db }) => db.prepare('SELECT name, sql FROM sqlite_schema ORDER BY name').all();

test('a version-1 database keeps its games and documents, and its unfinished game plays on', () => {
  const store = openFixture(1);
  expect(store.db.pragma('user_version', { simple: true })).toBe(MIGRATIONS.length);
  expect(schemaOf(store)).toEqual(schemaOf(newStore()));
  expect(readPreferences(store).theme).toBe('light');
  expect(lastSetup(store).players.map(({ name }) => name)).toEqual(['Ada', 'Zoë', 'Orrin']);
  const { games } = libraryPage(store.db, {}, 0);
  // Entries are five seconds apart, but for a night's break, which counts as ten minutes.
  expect(games).toMatchObject([
    { result: null, steps: 10, playMs: 655_000, note: '' },
    { result: { reason: 'sets', winners: [1] }, steps: 20, playMs: 100_000 },
  ]);
  playSteps(Journal.open(store, digitalMode, games[0].id));
  expect(summaryOf(store.db, games[0].id).result).not.toBeNull();
});

test('the upgrade sums up old games as if they were stored today', async () => {
  const [upgraded, fresh] = [openFixture(1), newStore()];
  const rows = ({ db }) => db.prepare('SELECT * FROM games').all();
  for (const { id } of rows(upgraded)) {
    const asStored = { ...JSON.parse(gameText(upgraded, id)), version: 1, game: upgraded.games.read(id) };
    await admitText(fresh, JSON.stringify(asStored));
  }
  expect(rows(upgraded)).toEqual(rows(fresh));
});

test('a damaged entry does not stop the upgrade', () => {
  const store = openFixture(1, (db) => db.exec(`UPDATE log SET body = '{' WHERE revision = 3`));
  expect(libraryPage(store.db, {}, 0).total).toBe(2);
});

test('a version-2 database keeps games of both modes, its profiles and its documents', async () => {
  const store = openFixture(2);
  expect(schemaOf(store)).toEqual(schemaOf(newStore()));
  const { games } = libraryPage(store.db, {}, 0);
  expect(games).toMatchObject([
    { mode: 'digital', result: null, steps: 8 },
    { mode: 'companion', result: null, steps: 20 },
    { mode: 'companion', players: [{ name: 'Ada', won: true }, { name: 'Robert' }] },
    { mode: 'digital', result: { reason: 'sets' }, note: 'A quick one.' },
  ]);
  expect(libraryPage(store.db, { status: 'deleted' }, 0).total).toBe(1);
  expect(await admitText(newStore(), await exportedText(store))).toEqual(Array(4).fill('added'));

  const table = openCompanion(store, games[1].id);
  table.redo(table.journal.timeline.revision);
  playSteps(Journal.open(store, digitalMode, games[0].id));
  expect(statistics(store, null).games).toBe(4);

  expect(readPreferences(store).theme).toBe('light');
  expect(lastSetup(store).players[0].name).toBe('Robert');
  expect(lastCompanionSetup(store).names).toEqual(['Zoë', 'Ada']);
  expect(savedDecks(store)).toMatchObject([{ deck: { name: 'Our deck' } }]);
  expect(savedPresets(store)).toMatchObject([{ name: 'Short game', rules: { setsToWin: 2 } }]);
  expect(listProfiles(store)).toMatchObject([
    { name: 'Our cards', cards: { colors: { white: { cost: 4 } } } },
  ]);
  expect(rulingsFor(store, table.journal).earlier).toMatchObject([{ decision: 'It goes back in the hand.' }]);
});

test('a version-3 database keeps its reviews, puzzles, challenges and seasons', () => {
  const store = openFixture(3);
  expect(schemaOf(store)).toEqual(schemaOf(newStore()));
  const missed = listPuzzles(store).at(-1);
  expect(missed).toMatchObject({ level: null, number: 1, state: 'solved' });
  expect(findPuzzle(store, missed.id).position.hands[0]).toHaveLength(2);
  expect(keptReview(store, missed.id.slice(0, 36), 0).decisions).toMatchObject([
    { step: 1, missedWin: true },
  ]);
  expect(ladder(store)[0]).toMatchObject({ isBeaten: true });
  expect(standings(store, pinnedId(store))).toMatchObject({ title: 'Winter', games: 1, rows: { length: 2 } });

  const attempt = () => daily(store, '2027-01-05').attempts['2027-01-05'];
  expect(attempt().outcome).toBe('unfinished');
  playSteps(Journal.open(store, digitalMode, attempt().gameId));
  expect(attempt().outcome).toMatch(/won|lost/);
});

test('a version-4 database keeps its pictures, lab runs and a game with a mana-only card', () => {
  const store = openFixture(4);
  expect(schemaOf(store)).toEqual(schemaOf(newStore()));
  expect(store.pictures.get(savedDecks(store)[0].deck.cards[0].picture).type).toBe('image/png');
  expect(pastRun(store, pastRuns(store)[0].id).report.other.games).toBe(4);
  const journal = Journal.open(store, digitalMode, libraryPage(store.db, {}, 0).games[0].id);
  expect(journal.header.deck.manaOnly).toEqual(['Jest']);
  expect(journal.header.rules).toMatchObject({ edition: 'second', spellPlay: 'free', calmCards: 0 });
  expect(playSteps(journal).timeline.position.result).not.toBeNull();
});

const puzzleStates = (store) =>
  listPuzzles(store)
    .filter(({ level }) => level === 'earlier')
    .slice(0, 3)
    .map(({ state }) => state);

// Bo played the 3rd. Ada played the 4th and removed that game, beat Pip, tried Pip's move again, and so played the 5th as "Pip".
test('challenges of version 4 go to the players who made them', () => {
  const store = openFixture('4-challenges');
  const progress = () => [
    Object.keys(daily(store, '2027-01-05').attempts),
    ladder(store)[0].isBeaten,
    puzzleStates(store),
  ];
  expect(challenger(store).name).toBe('Ada');
  expect(progress()).toEqual([['2027-01-04', '2027-01-05'], true, ['clean', 'tried', 'new']]);
  chooseChallenger(store, 'Bo');
  expect(progress()).toEqual([['2027-01-03'], false, []]);
  expect(store.db.pragma('foreign_key_check')).toEqual([]);
});

test('puzzles that were solved before any game stay with “Player”', () => {
  const store = openFixture('4-challenges', (db) => db.exec('DELETE FROM games; DELETE FROM players'));
  expect(challenger(store)).toEqual({ name: 'Player', id: expect.stringMatching(z.regexes.uuid4) });
  expect(puzzleStates(store)).toEqual(['clean', 'tried', 'new']);
});

test('a picture of version 4 keeps its id, and leaves without its tags even before it is shrunk', () => {
  const store = openFixture('4-challenges');
  const { picture } = savedDecks(store)[0].deck.cards[0];
  expect(store.pictures.nextToFit()).toMatchObject({ id: picture, bytes: { length: 4713 } });
  expect(store.pictures.get(picture).bytes.includes('Exif')).toBe(false);
});

test('a version-5 database keeps its marks of help, and each player’s challenges', () => {
  const store = openFixture(5);
  expect(schemaOf(store)).toEqual(schemaOf(newStore()));
  expect([challenger(store).name, puzzleStates(store)]).toEqual(['Bo', ['solved', 'new', 'new']]);
  expect(ladder(store)[0]).toMatchObject({ isBeaten: false, hasAssistedWin: true });
  expect(libraryPage(store.db, {}, 0).games[0].players).toMatchObject([
    { assisted: true },
    { assisted: false },
  ]);
  chooseChallenger(store, 'Ada');
  expect(puzzleStates(store)).toEqual(['new', 'tried', 'new']);
});
