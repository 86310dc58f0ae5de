import type { Color } from '@shared/colors';
import type { GameRecord, LogEntry, Mode } from '@shared/game-record';
import type { UnfinishedGame } from '@shared/ipc/app';
import type { Player } from '@shared/players';
import { Refused } from '@shared/refusal';
import type { Result } from '@shared/table';
import type { Db } from './database';

/** Where a game stands, kept beside its log so that lists and statistics need not read it. */
export interface Progress {
  steps: number;
  round: number;
  result: Result | null;
  /** Each seat's complete colors. */
  sets: Color[][];
}

export class GameLog {
  constructor(private readonly db: Db) {}

  /** Stores a game with whatever log it already has. */
  add(record: GameRecord, progress: Progress): void {
    const { log, ...opening } = record;
    const { id, mode, startedAt, origin, players } = record;
    this.db.transaction(() => {
      const key = Number(
        this.db
          .prepare(
            'INSERT INTO games (id, mode, started_at, played_on, played_at, revision, steps, round) VALUES (?, ?, ?, ?, 0, 0, 0, 0)',
          )
          .run(id, mode, startedAt, Number(origin !== null)).lastInsertRowid,
      );
      this.db.prepare('INSERT INTO openings VALUES (?, ?)').run(key, JSON.stringify(opening));
      const addSeat = this.db.prepare(
        'INSERT INTO seats (game, seat, player, name, bot) VALUES (?, ?, ?, ?, ?)',
      );
      players.forEach((player, seat) => addSeat.run(key, seat, player.id, player.name, player.bot));
      this.write(key, 0, log, log.at(-1)?.at ?? startedAt, progress);
    })();
  }

  /** Commits one entry after the `revision` that are already there. */
  append(id: string, revision: number, entry: LogEntry, progress: Progress): void {
    this.db.transaction(() => this.write(this.keyOf(id), revision, [entry], entry.at, progress))();
  }

  /** As stored: the caller checks its shape. */
  read(id: string): unknown {
    const key = this.keyOf(id);
    const opening = this.db
      .prepare<[number], string>('SELECT body FROM openings WHERE game = ?')
      .pluck()
      .get(key);
    const log = this.db
      .prepare<[number], string>('SELECT body FROM log WHERE game = ? ORDER BY revision')
      .pluck()
      .all(key);
    return { ...JSON.parse(opening ?? '{}'), log: log.map((body) => JSON.parse(body)) };
  }

  unfinished(limit: number): { games: UnfinishedGame[]; total: number } {
    const rows = this.db
      .prepare<[number], { key: number; id: string; mode: Mode; round: number; playedAt: number }>(
        'SELECT key, id, mode, round, played_at AS playedAt FROM games WHERE (result IS NOT NULL) = 0 ORDER BY played_at DESC LIMIT ?',
      )
      .all(limit);
    const seats = this.db.prepare<[number], Player>(
      'SELECT name, bot FROM seats WHERE game = ? ORDER BY seat',
    );
    const total =
      this.db
        .prepare<[], number>('SELECT count(*) FROM games WHERE (result IS NOT NULL) = 0')
        .pluck()
        .get() ?? 0;
    return { games: rows.map(({ key, ...game }) => ({ ...game, players: seats.all(key) })), total };
  }

  private keyOf(id: string): number {
    const key = this.db.prepare<[string], number>('SELECT key FROM games WHERE id = ?').pluck().get(id);
    if (key === undefined) throw new Refused('That game is not in the library.');
    return key;
  }

  private write(
    key: number,
    revision: number,
    entries: readonly LogEntry[],
    playedAt: number,
    progress: Progress,
  ): void {
    const { steps, round, result, sets } = progress;
    const addEntry = this.db.prepare('INSERT INTO log VALUES (?, ?, ?)');
    entries.forEach((entry, index) => addEntry.run(key, revision + index + 1, JSON.stringify(entry)));
    this.db
      .prepare('UPDATE games SET played_at = ?, revision = ?, steps = ?, round = ?, result = ? WHERE key = ?')
      .run(playedAt, revision + entries.length, steps, round, result && JSON.stringify(result), key);
    const updateSeat = this.db.prepare('UPDATE seats SET won = ?, sets = ? WHERE game = ? AND seat = ?');
    sets.forEach((colors, seat) =>
      updateSeat.run(Number(result?.winners.includes(seat) ?? false), JSON.stringify(colors), key, seat),
    );
  }
}
