import Database from 'better-sqlite3';

/** Opens a database for as long as `use` takes. */
export function withDatabase<T>(
  file: string,
  options: Database.Options,
  use: (db: Database.Database) => T,
): T {
  const db = new Database(file, options);
  try {
    return use(db);
  } finally {
    db.close();
  }
}

/** The first column of every row. */
export function column<T = string>(db: Database.Database, sql: string, ...values: unknown[]): T[] {
  const statement = db.prepare<unknown[], T>(sql).pluck();
  return statement.all(...values);
}

/** Conditions on the `games` table. */
export const STATUS = {
  any: 'deleted_at IS NULL',
  // Written as games_by_recency has it, so that the index is used.
  unfinished: 'deleted_at IS NULL AND (result IS NOT NULL) = 0',
  finished: 'deleted_at IS NULL AND (result IS NOT NULL) = 1',
  deleted: 'deleted_at IS NOT NULL',
};
