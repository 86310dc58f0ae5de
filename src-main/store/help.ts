// Who had help in a digital game: a hint, an undo, or a bot that played for them. A mark is never taken off.
import type { Result, Seat } from '@shared/play/table';
import type { Db } from './database';
import { column } from './queries';

export function assistedSeats(db: Db, gameId: string): Seat[] {
  return column(db, 'SELECT seat FROM seats JOIN games ON key = game WHERE id = ? AND assisted', gameId);
}

export function markAssisted(db: Db, gameId: string, seat: Seat): void {
  db.transaction(() => {
    db.prepare(
      'UPDATE seats SET assisted = 1 WHERE game = (SELECT key FROM games WHERE id = ?) AND seat = ? AND bot IS NULL',
    ).run(gameId, seat);
    if (seat === 0)
      db.prepare('UPDATE challenges SET assisted = 1 WHERE game = ? AND result IS NULL').run(gameId);
  })();
}

/** Whether it is one of this library's daily deals or ladder games, and is unfinished or had another result. */
export function isChallengeNotEndedAs(db: Db, gameId: string, result: Result | null): boolean {
  const sql = 'SELECT 1 FROM challenges WHERE game = ? AND (result IS NULL OR result IS NOT ?)';
  return db.prepare(sql).get(gameId, result && JSON.stringify(result)) !== undefined;
}
