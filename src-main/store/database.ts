import { accessSync, constants, existsSync } from 'node:fs';
import Database from 'better-sqlite3';
import { newBackupFile, rotateBackups } from './backups';
import { MIGRATIONS } from './migrations';
import { withDatabase } from './queries';
import { knownVersion, writeSnapshot } from './snapshot';

export type Db = Database.Database;

function migrate(db: Db, from: number): void {
  if (from === MIGRATIONS.length) return;
  if (from > 0 && !db.memory) {
    writeSnapshot(db, newBackupFile(db.name, 'before-upgrade'));
    rotateBackups(db.name);
  }
  db.transaction(() => {
    for (const migration of MIGRATIONS.slice(from)) db.exec(migration);
    db.pragma(`user_version = ${MIGRATIONS.length}`);
  })();
}

function checkExisting(file: string): void {
  // SQLite would quietly open these for reading, and stay so after they were made writable.
  for (const part of [file, `${file}-wal`, `${file}-shm`])
    if (existsSync(part)) accessSync(part, constants.W_OK);
  if (!existsSync(`${file}-wal`)) return;
  // Closing a writable connection folds the WAL in, which must not happen to a newer version's file.
  withDatabase(file, { readonly: true }, knownVersion);
}

export function openDatabase(file: string): Db {
  if (existsSync(file)) checkExisting(file);
  const db = new Database(file);
  try {
    const version = knownVersion(db);
    db.pragma('journal_mode = WAL');
    // WAL's default, NORMAL, can lose commits when the power fails.
    db.pragma('synchronous = FULL');
    // On macOS a plain fsync stops at the drive's cache.
    db.pragma('fullfsync = ON');
    db.pragma('foreign_keys = ON');
    migrate(db, version);
    // A write of nothing, since `accessSync` misses some denials, such as those of Windows' access lists.
    db.exec('DELETE FROM documents WHERE 0');
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}
