import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { digitalMode } from '../../games/digital/mode';
import { lastSetup } from '../../games/digital/setup';
import { Journal } from '../../games/journal';
import { admitText, exportedText, newStore, scratchFolder } from '../../library/testing/files';
import { playSteps } from '../../library/testing/sample-games';
import { libraryPage, summaryOf } from '../library';
import { readPreferences } from '../preferences';
import { openStore } from '../store';
import { MIGRATIONS } from '.';

function openFixture(version, meddle = (_db) => undefined) {
  const file = join(scratchFolder(), 'games.sqlite');
  copyFileSync(join(import.meta.dirname, `fixtures/version-${version}.sqlite`), file);
  const raw = new Database(file);
  expect(raw.pragma('user_version', { simple: true })).toBe(version);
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
  await admitText(fresh, await exportedText(upgraded));
  const rows = ({ db }) => db.prepare('SELECT * FROM games').all();
  expect(rows(upgraded)).toEqual(rows(fresh));
});

test('a damaged entry does not stop the upgrade', () => {
  const store = openFixture(1, (db) => db.exec(`UPDATE log SET body = '{' WHERE revision = 3`));
  expect(libraryPage(store.db, {}, 0).total).toBe(2);
});
