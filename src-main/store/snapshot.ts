import type Database from 'better-sqlite3';
import { Refused } from '@shared/data/refusal';
import { msg } from '@shared/text/phrase';
import { writeWholeSync } from '../files/write-whole';
import { damageError } from './errors';
import { MIGRATIONS } from './migrations';
import { column, withDatabase } from './queries';

/** What a copy holds, for the person deciding whether to restore it. */
export interface Contents {
  /** Without the deleted ones. */
  games: number;
  deleted: number;
  lastPlayedAt: number | null;
}

/** How many migrations have run. A database from a newer version is refused. */
export function knownVersion(db: Database.Database): number {
  const version = db.pragma('user_version', { simple: true }) as number;
  if (version > MIGRATIONS.length) throw new Refused(msg('store.newer'));
  return version;
}

function layoutOf(db: Database.Database): string {
  const sql = `SELECT type || ' ' || name FROM sqlite_schema WHERE name NOT LIKE 'sqlite%' ORDER BY 1`;
  return column(db, sql).join();
}

/** Refuses any other program's database, and one of ours with tables missing or added. */
export function checkLayout(db: Database.Database): void {
  const layout = layoutOf(db);
  const foreign = new Refused(msg('store.notABackup'));
  if (!layout.includes('table games')) throw foreign;
  withDatabase(':memory:', {}, (model) => {
    for (const migration of MIGRATIONS.slice(0, Math.max(0, knownVersion(db)))) model.exec(migration);
    if (layout !== layoutOf(model)) throw foreign;
  });
}

/** Throws if the file is damaged. */
export function checkedContents(file: string): Contents {
  return withDatabase(file, { readonly: true }, (copy) => {
    const finding = copy.pragma('integrity_check(1)', { simple: true }) as string;
    if (finding !== 'ok') throw damageError(finding);
    // Version 1 had no bin.
    const isDeleted =
      Number(copy.pragma('user_version', { simple: true })) > 1 ? 'deleted_at IS NOT NULL' : 'false';
    return copy
      .prepare(
        `SELECT count(*) FILTER (WHERE NOT gone) AS games, count(*) FILTER (WHERE gone) AS deleted,
           max(played_at) FILTER (WHERE NOT gone) AS lastPlayedAt
         FROM (SELECT played_at, ${isDeleted} AS gone FROM games)`,
      )
      .get() as Contents;
  });
}

/** Copies a database, in use or not. The copy takes its name only once it is checked and on the disk. */
export function writeSnapshot(db: Database.Database, target: string): Contents {
  return writeWholeSync(target, (draft) => {
    db.prepare('VACUUM INTO ?').run(draft);
    return checkedContents(draft);
  });
}
