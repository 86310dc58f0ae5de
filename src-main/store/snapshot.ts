import { closeSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import Database from 'better-sqlite3';
import { Refused } from '@shared/refusal';
import { MIGRATIONS } from './migrations';
import { damage } from './trouble';

/** What a copy holds, for the person deciding whether to restore it. */
export interface Contents {
  games: number;
  lastPlayedAt: number | null;
}

/** How many migrations have run. A database from a newer version is refused. */
export function knownVersion(db: Database.Database): number {
  const version = db.pragma('user_version', { simple: true }) as number;
  if (version > MIGRATIONS.length)
    throw new Refused('These games were saved by a newer version of the app. Update it to open them.');
  return version;
}

function layoutOf(db: Database.Database): string {
  return db
    .prepare(`SELECT type || ' ' || name FROM sqlite_schema WHERE name NOT LIKE 'sqlite%' ORDER BY 1`)
    .pluck()
    .all()
    .join();
}

/** Refuses any other program's database, and one of ours with tables missing or added. */
export function checkLayout(db: Database.Database): void {
  const layout = layoutOf(db);
  const foreign = new Refused('That file is not a backup of Colōris Arcānum.');
  if (!layout.includes('table games')) throw foreign;
  const model = new Database(':memory:');
  try {
    for (const migration of MIGRATIONS.slice(0, Math.max(0, knownVersion(db)))) model.exec(migration);
    if (layout !== layoutOf(model)) throw foreign;
  } finally {
    model.close();
  }
}

function verify(file: string): Contents {
  const copy = new Database(file, { readonly: true });
  try {
    const finding = copy.pragma('integrity_check(1)', { simple: true }) as string;
    if (finding !== 'ok') throw damage(finding);
    return copy
      .prepare('SELECT count(*) AS games, max(played_at) AS lastPlayedAt FROM games')
      .get() as Contents;
  } finally {
    copy.close();
  }
}

/** Copies a database, in use or not. The copy takes its name only once it is checked and on the disk. */
export function writeSnapshot(db: Database.Database, target: string): Contents {
  const partial = `${target}.partial`;
  const clear = (): void => [partial, `${partial}-journal`].forEach((file) => rmSync(file, { force: true }));
  clear();
  // Made here, because SQLite's own error would not say why it cannot be.
  const descriptor = openSync(partial, 'w');
  try {
    let contents: Contents;
    try {
      db.prepare('VACUUM INTO ?').run(partial);
      contents = verify(partial);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(partial, target);
    return contents;
  } finally {
    clear();
  }
}
