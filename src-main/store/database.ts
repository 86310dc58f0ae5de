import Database from 'better-sqlite3';
import { Refused } from '@shared/refusal';
import { MIGRATIONS } from './migrations';

export type Db = Database.Database;

function migrate(db: Db, from: number): void {
  for (let version = from; version < MIGRATIONS.length; version++) {
    db.transaction(() => {
      db.exec(MIGRATIONS[version]);
      db.pragma(`user_version = ${version + 1}`);
    })();
  }
}

export function openDatabase(file: string): Db {
  const db = new Database(file);
  try {
    const version = db.pragma('user_version', { simple: true }) as number;
    if (version > MIGRATIONS.length)
      throw new Refused('These games were saved by a newer version of the app. Update it to open them.');
    db.pragma('journal_mode = WAL');
    // WAL's default, NORMAL, can lose commits when the power fails.
    db.pragma('synchronous = FULL');
    db.pragma('foreign_keys = ON');
    migrate(db, version);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}
