import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { english } from '@shared/text/english';
import { startDigitalGame } from '../games/digital/setup';
import { lastSetup } from '../games/last-setup/digital';
import { listBackups } from './backups';
import { deleteGame, matchingGames } from './library';
import { MIGRATIONS } from './migrations';
import { openStore } from './store';
import { ruinHeader, ruinTable } from './testing/harm';
import { scratchFolder } from './testing/scratch';
import { isDamage, remedyFor } from './errors';
import { Vault } from './vault';

const WORKERS = resolve(import.meta.dirname, '../../out/main');

function addGames(vault, games) {
  const store = vault.open();
  for (let seed = 0; seed < games; seed++) startDigitalGame(store, lastSetup(store), seed);
  store.db.close();
  return vault;
}

const vaultWith = (games) => addGames(new Vault(join(scratchFolder(), 'games.sqlite'), WORKERS), games);

function gamesIn(file) {
  const db = new Database(file, { fileMustExist: true });
  const games = db.prepare('SELECT count(*) FROM games').pluck().get();
  db.close();
  return games;
}

function alter(file, sql) {
  const db = new Database(file);
  db.exec(sql);
  db.close();
}

function errorFrom(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error('nothing was thrown');
}

describe('a backup', () => {
  test('of an open database holds what is still only in its WAL', async () => {
    const vault = vaultWith(1);
    const store = vault.open();
    startDigitalGame(store, lastSetup(store), 7);
    const target = join(scratchFolder(), `'; -- 🂡.sqlite`);
    expect(await vault.copyTo(target)).toMatchObject({ games: 2 });
    store.db.close();
    expect(readdirSync(dirname(target))).toHaveLength(1);
    expect(gamesIn(target)).toBe(2);
  });

  test('is due only after a change', async () => {
    const vault = vaultWith(1);
    expect(vault.hasChanged).toBe(true);
    await vault.backUp('automatic');
    vault.open().db.close();
    expect(vault.hasChanged).toBe(false);
    // File times are coarser than the clock.
    const probe = join(scratchFolder(), 'probe');
    await expect
      .poll(() => {
        writeFileSync(probe, 'now');
        return Math.floor(statSync(probe).mtimeMs);
      })
      .toBeGreaterThan(vault.backedUpAt);
    expect(addGames(vault, 1).hasChanged).toBe(true);
  });

  test('of a damaged database fails, and leaves the good ones and the target alone', async () => {
    const vault = vaultWith(2);
    await vault.backUp('automatic');
    const [good] = listBackups(vault.file);
    ruinTable(vault.file, 'openings');
    await expect(vault.backUp('automatic')).rejects.toSatisfy(isDamage);
    await expect(vault.copyTo(good.file)).rejects.toSatisfy(isDamage);
    expect(readdirSync(dirname(good.file))).toHaveLength(1);
    expect(gamesIn(good.file)).toBe(2);
  });

  test('counts deleted games apart, and a version-1 backup has none', async () => {
    const vault = vaultWith(3);
    const { db } = vault.open();
    deleteGame(db, matchingGames(db, {})[0]);
    db.close();
    expect(await vault.copyTo(join(scratchFolder(), 'b.sqlite'))).toMatchObject({ games: 2, deleted: 1 });
    const old = join(scratchFolder(), 'old.sqlite');
    cpSync(join(import.meta.dirname, 'migrations/fixtures/version-1.sqlite'), old);
    expect(await vault.stage(old)).toMatchObject({ games: 2, deleted: 0 });
  });

  test('names a missing folder, and a missing backup', async () => {
    const vault = vaultWith(1);
    const missing = join(scratchFolder(), 'gone/b.sqlite');
    expect(english.say(await vault.copyTo(missing).catch(remedyFor))).toContain('The folder is not there');
    await expect(vault.stage(missing)).rejects.toThrow('There is no such file.');
  });

  test('is never written over the database itself', async () => {
    const vault = vaultWith(1);
    await expect(vault.copyTo(vault.file)).rejects.toThrow('using now');
  });
});

describe('restoring', () => {
  test('backs up what it replaces, so that it can be taken back', async () => {
    const vault = vaultWith(1);
    await vault.backUp('automatic');
    addGames(vault, 2);
    for (const games of [1, 3]) {
      expect(await vault.stage(listBackups(vault.file)[0].file)).toMatchObject({ games });
      await vault.install();
      expect(gamesIn(vault.file)).toBe(games);
      expect(listBackups(vault.file)[0].kind).toBe('before-restore');
    }
  });

  test('again and again never loses the only copy of a game', async () => {
    const vault = vaultWith(1);
    const older = join(scratchFolder(), 'older.sqlite');
    await vault.copyTo(older);
    addGames(vault, 1);
    for (let restores = 0; restores < 5; restores++) {
      await vault.stage(older);
      await vault.install();
    }
    expect(listBackups(vault.file).map(({ file }) => gamesIn(file))).toEqual([1, 1, 1, 1, 2]);
  });

  test('or starting afresh after damage keeps the last good backup out of the rotation', async () => {
    const vault = vaultWith(2);
    await vault.backUp('automatic');
    ruinHeader(vault.file);
    vault.setAside();
    openStore(vault.file).db.close();
    for (let backups = 0; backups < 4; backups++) await vault.backUp('automatic');
    expect(listBackups(vault.file).map(({ file }) => gamesIn(file))).toEqual([0, 0, 0, 2]);
  });

  test('over a damaged database sets it aside', async () => {
    const vault = vaultWith(1);
    await vault.backUp('automatic');
    ruinTable(vault.file, 'openings');
    const damaged = readFileSync(vault.file);
    await vault.stageLatestGood();
    await vault.install();
    const aside = join(dirname(vault.file), 'damaged');
    expect(readFileSync(join(aside, readdirSync(aside)[0], 'games.sqlite')).equals(damaged)).toBe(true);
    expect(gamesIn(vault.file)).toBe(1);
  });

  test.each([
    ['text', (file) => writeFileSync(file, 'not a database'.repeat(50)), /not a database/],
    ['an empty file', (file) => truncateSync(file), /not a backup/],
    ['half a backup', (file) => truncateSync(file, 8192), /malformed/],
    [
      'another program’s database',
      (file) => (rmSync(file), alter(file, 'CREATE TABLE games (x)')),
      /not a backup/,
    ],
    ['a backup that lacks a table', (file) => alter(file, 'DROP TABLE documents'), /not a backup/],
    [
      'a backup with a trigger added',
      (file) => alter(file, 'CREATE TRIGGER t AFTER INSERT ON log BEGIN DELETE FROM games; END'),
      /not a backup/,
    ],
    ['a newer version’s backup', (file) => alter(file, 'PRAGMA user_version = 999'), /newer version/],
  ])('refuses %s and touches neither file', async (_what, spoil, message) => {
    const vault = vaultWith(1);
    const file = join(scratchFolder(), 'backup.sqlite');
    await vault.copyTo(file);
    spoil(file);
    const bytes = () => Buffer.concat([readFileSync(file), readFileSync(vault.file)]);
    const before = bytes();
    await expect(vault.stage(file)).rejects.toThrow(message);
    expect(bytes().equals(before)).toBe(true);
    expect(readdirSync(dirname(vault.file))).toEqual(['games.sqlite']);
  });
});

describe('opening', () => {
  test.each([
    ['a ruined header', ruinHeader],
    ['a file cut short', (file) => truncateSync(file, 6000)],
    ['an emptied file', (file) => truncateSync(file)],
    ['a missing file', (file) => rmSync(file)],
  ])('finds %s, and the latest good backup is past a bad one', async (_what, harm) => {
    const vault = vaultWith(1);
    for (let backups = 0; backups < 3; backups++) await addGames(vault, 1).backUp('automatic');
    ruinTable(listBackups(vault.file)[0].file, 'seats');
    harm(vault.file);
    const damaged = existsSync(vault.file) ? readFileSync(vault.file) : null;

    expect(isDamage(errorFrom(() => vault.open()))).toBe(true);
    expect(await vault.stageLatestGood()).toMatchObject({ games: 3, file: listBackups(vault.file)[1].file });
    const aside = vault.setAside();
    await vault.install();
    expect(aside && readFileSync(join(aside, 'games.sqlite'))).toEqual(damaged);
    expect(gamesIn(addGames(vault, 1).file)).toBe(4);
  });

  test.each(['closed', 'crashed'])('refuses a newer version’s database untouched, after it %s', (ending) => {
    const { file } = vaultWith(1);
    const newer = new Database(file);
    newer.pragma(`user_version = ${MIGRATIONS.length + 1}`);
    if (ending === 'closed') newer.close();
    const vault = new Vault(join(scratchFolder(), 'games.sqlite'), WORKERS);
    const parts = ending === 'closed' ? [''] : ['', '-wal'];
    for (const part of parts) cpSync(file + part, vault.file + part);
    const bytes = () => Buffer.concat(parts.map((part) => readFileSync(vault.file + part)));
    const before = bytes();
    newer.close();

    expect(() => vault.open()).toThrow('newer version');
    expect(bytes().equals(before)).toBe(true);
  });

  test('backs up before migrating, and a migration that fails changes nothing', () => {
    const vault = vaultWith(2);
    const migrations = MIGRATIONS as string[];
    const released = migrations.length;
    const versionOf = (file) => readFileSync(file).readUInt32BE(60);
    expect(listBackups(vault.file)).toEqual([]);
    try {
      migrations.push('DELETE FROM games', 'this is not SQL');
      expect(() => vault.open()).toThrow('syntax error');
      expect([versionOf(vault.file), gamesIn(vault.file)]).toEqual([released, 2]);

      migrations.pop();
      vault.open().db.close();
      const [{ file, kind }] = listBackups(vault.file);
      expect([versionOf(vault.file), gamesIn(vault.file)]).toEqual([released + 1, 0]);
      expect([kind, versionOf(file), gamesIn(file)]).toEqual(['before-upgrade', released, 2]);
    } finally {
      migrations.length = released;
    }
  });
});
