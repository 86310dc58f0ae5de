import type { Database } from 'better-sqlite3';

/** The first column of every row. */
export function column<T = string>(db: Database, sql: string, ...values: unknown[]): T[] {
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
