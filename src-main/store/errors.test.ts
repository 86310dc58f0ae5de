import { chmodSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { english } from '@shared/text/english';
import { digitalMode } from '../games/digital/mode';
import { startDigitalGame } from '../games/digital/setup';
import { lastSetup } from '../games/last-setup/digital';
import { Journal } from '../games/journal';
import { openStore } from './store';
import { scratchFolder } from './testing/scratch';
import { refusalFor } from './errors';

const NOBODY = 65534;

function sentenceFrom(work) {
  try {
    work();
    return 'It worked.';
  } catch (error) {
    return english.say(refusalFor(error).message);
  }
}

test('every opening is in WAL mode and syncs each commit', () => {
  const file = join(scratchFolder(), 'games.sqlite');
  openStore(file).db.close();
  const { db } = openStore(file);
  const settings = ['journal_mode', 'synchronous', 'foreign_keys'];
  expect(settings.map((name) => db.pragma(name, { simple: true }))).toEqual(['wal', 2, 1]);
  db.close();
});

test('a full database names the cause, stores nothing by halves, and works once there is room', () => {
  const store = openStore(':memory:');
  const start = () => startDigitalGame(store, lastSetup(store), 1);
  store.db.pragma('max_page_count = 1');
  expect(sentenceFrom(start)).toBe(
    'That could not be saved, so it did not happen. The disk is full. Free some space, then try again.',
  );
  expect(store.db.prepare('SELECT count(*) FROM players').pluck().get()).toBe(0);
  store.db.pragma('max_page_count = 100000');
  start();
  expect(store.games.unfinished(9).total).toBe(1);
});

// Windows has no such permission on folders.
test.skipIf(process.platform === 'win32').each([
  ['folder', 0o555, 0o666],
  ['file', 0o777, 0o444],
])('a read-only %s is refused at once, and opens when it is writable', (_what, folderMode, fileMode) => {
  const folder = scratchFolder();
  const file = join(folder, 'games.sqlite');
  openStore(file).db.close();
  const open = (folderMode, fileMode) => {
    chmodSync(folder, folderMode);
    for (const name of readdirSync(folder)) chmodSync(join(folder, name), fileMode);
    // Permissions do not bind root.
    const user = process.geteuid();
    process.seteuid(user || NOBODY);
    try {
      return sentenceFrom(() => openStore(file).db.close());
    } finally {
      process.seteuid(user);
    }
  };
  expect(open(folderMode, fileMode)).toContain('cannot be written to. Make it writable');
  expect(open(0o777, 0o666)).toBe('It worked.');
  expect(readdirSync(folder)).toEqual(['games.sqlite']);
});

test('one unreadable game or document leaves the others readable', () => {
  const store = openStore(':memory:');
  const [bad, good] = [1, 2].map((seed) => startDigitalGame(store, lastSetup(store), seed));
  store.db.exec(`UPDATE openings SET body = '{"cut' WHERE game = 1; UPDATE documents SET body = '['`);
  expect(() => Journal.open(store, digitalMode, bad)).toThrow('Your other games are not affected');
  expect(Journal.open(store, digitalMode, good).header.id).toBe(good);
  expect(store.games.unfinished(9).total).toBe(2);
  expect(lastSetup(store).players).toHaveLength(3);
});
