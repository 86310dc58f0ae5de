import { gunzipSync, gzipSync } from 'node:zlib';
import type { Color } from '@shared/game/colors';
import type { GameRecord, LogEntry, Mode } from '@shared/play/game-record';
import type { UnfinishedGame } from '@shared/ipc/app';
import { LIBRARY_LIMITS } from '@shared/library/limits';
import type { Handicaps } from '@shared/play/handicap';
import type { Player } from '@shared/play/players';
import { Refused } from '@shared/data/refusal';
import type { Result } from '@shared/play/table';
import { msg } from '@shared/text/phrase';
import { clockAfter, type Clock } from './clock';
import type { Db } from './database';
import { column, STATUS } from './queries';

/** Where a game stands, kept beside its log so that lists and statistics need not read it. */
export interface Progress {
  steps: number;
  round: number;
  result: Result | null;
  /** Each seat's complete colors. */
  sets: Color[][];
  handicaps: Handicaps;
}

interface GameRow extends Clock {
  key: number;
  revision: number;
  startedAt: number;
  logSize: number;
}

/** The most bytes that the log may take with these. A full log still has room for undos, and then for an ending. */
function roomFor(entries: readonly LogEntry[]): number {
  const { log, logReserve } = LIBRARY_LIMITS;
  const [entry] = entries;
  // Several at once are an import, which has been held to the limit already.
  if (entries.length !== 1) return log + logReserve;
  if (entry.type !== 'step') return log + logReserve / 2;
  return entry.events.some(({ type }) => type === 'gameEnded') ? log + logReserve : log;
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
      // The header keeps the id that it was given, which may be an alias.
      const addSeat = this.db.prepare(
        `INSERT INTO seats (game, seat, player, name, bot, handicap)
         VALUES (:key, :seat, coalesce((SELECT player FROM player_aliases WHERE id = :id), :id), :name, :bot, :handicap)`,
      );
      players.forEach((player, seat) => {
        const handicap = progress.handicaps[seat];
        addSeat.run({ key, seat, ...player, handicap: handicap ? JSON.stringify(handicap) : null });
      });
      this.write({ key, revision: 0, startedAt, playedAt: startedAt, playMs: 0, logSize: 0 }, log, progress);
    })();
  }

  /** Commits entries after the `revision` that are already there. */
  extend(id: string, revision: number, entries: readonly LogEntry[], progress: Progress): void {
    this.db.transaction(() => {
      const game = this.find(id);
      if (game.revision !== revision) throw new Refused(msg('store.game.movedOn'));
      this.write(game, entries, progress);
    })();
  }

  /** Stores the same game in a newer format. Its place in lists and statistics stays as it was. */
  rewrite({ log, ...opening }: GameRecord): void {
    this.db.transaction(() => {
      const { key, revision } = this.find(opening.id, 'evenDeleted');
      if (revision !== log.length) throw new Refused(msg('store.game.movedOn'));
      const text = JSON.stringify(log);
      this.db.prepare('UPDATE openings SET body = ? WHERE game = ?').run(JSON.stringify(opening), key);
      this.pack(key, text);
      this.db.prepare('UPDATE games SET log_size = ? WHERE key = ?').run(Buffer.byteLength(text), key);
    })();
  }

  /** As stored, with each player under their present name. The caller checks its shape. */
  read(id: string, reach?: 'evenDeleted'): unknown {
    const { key } = this.find(id, reach);
    const [body] = column(this.db, 'SELECT body FROM openings WHERE game = ?', key);
    const opening = JSON.parse(body) as GameRecord;
    const names = column(this.db, 'SELECT name FROM seats WHERE game = ? ORDER BY seat', key);
    return {
      ...opening,
      players: opening.players.map((player, seat) => ({ ...player, name: names[seat] })),
      log: JSON.parse(this.logText(key, [])),
    };
  }

  unfinished(limit: number): { games: UnfinishedGame[]; total: number } {
    const rows = this.db
      .prepare<[number], { key: number; id: string; mode: Mode; round: number; playedAt: number }>(
        `SELECT key, id, mode, round, played_at AS playedAt FROM games WHERE ${STATUS.unfinished} ORDER BY played_at DESC LIMIT ?`,
      )
      .all(limit);
    const seats = this.db.prepare<[number], Player>(
      'SELECT name, bot FROM seats WHERE game = ? ORDER BY seat',
    );
    const [total] = column<number>(this.db, `SELECT count(*) FROM games WHERE ${STATUS.unfinished}`);
    return { games: rows.map(({ key, ...game }) => ({ ...game, players: seats.all(key) })), total };
  }

  private find(id: string, reach?: 'evenDeleted'): GameRow {
    const game = this.db
      .prepare<[string, number], GameRow>(
        'SELECT key, revision, started_at AS startedAt, played_at AS playedAt, play_ms AS playMs, log_size AS logSize FROM games WHERE id = ? AND (deleted_at IS NULL OR ?)',
      )
      .get(id, Number(reach === 'evenDeleted'));
    if (!game) throw new Refused(msg('store.game.missing'));
    return game;
  }

  /** The stored entries and then `further` ones, as a JSON list. */
  private logText(key: number, further: readonly string[]): string {
    const [body] = column<Buffer>(this.db, 'SELECT body FROM packed_logs WHERE game = ?', key);
    const packed = body ? gunzipSync(body).toString().slice(1, -1) : '';
    const rows = column(this.db, 'SELECT body FROM log WHERE game = ? ORDER BY revision', key);
    return `[${[...(packed ? [packed] : []), ...rows, ...further].join(',')}]`;
  }

  private pack(key: number, logText: string): void {
    this.db.prepare('INSERT OR REPLACE INTO packed_logs VALUES (?, ?)').run(key, gzipSync(logText));
    this.db.prepare('DELETE FROM log WHERE game = ?').run(key);
  }

  private write(game: GameRow, entries: readonly LogEntry[], progress: Progress): void {
    const { key, revision } = game;
    const { steps, round, result, sets } = progress;
    const bodies = entries.map((entry) => JSON.stringify(entry));
    const logSize = bodies.reduce((sum, body) => sum + Buffer.byteLength(body), game.logSize);
    if (logSize > roomFor(entries)) throw new Refused(msg('store.game.tooLong'));

    // A packed log means that the game has ended before. The clock stopped then, so it is worked out from the start.
    const clock =
      revision > 0 && this.db.prepare('SELECT 1 FROM packed_logs WHERE game = ?').get(key)
        ? clockAfter(
            { playedAt: game.startedAt, playMs: 0 },
            JSON.parse(this.logText(key, bodies)) as LogEntry[],
          )
        : clockAfter(game, entries);

    if (result) {
      // Finished games are nearly all of a library, and packed they take a fifth of the room.
      this.pack(key, this.logText(key, bodies));
    } else {
      const addEntry = this.db.prepare('INSERT INTO log VALUES (?, ?, ?)');
      bodies.forEach((body, index) => addEntry.run(key, revision + index + 1, body));
    }

    this.db
      .prepare(
        `UPDATE games SET played_at = :playedAt, play_ms = :playMs, log_size = :logSize,
           revision = :revision, steps = :steps, round = :round, result = :result WHERE key = :key`,
      )
      .run({
        key,
        ...clock,
        logSize,
        revision: revision + entries.length,
        steps,
        round,
        result: result && JSON.stringify(result),
      });
    const updateSeat = this.db.prepare('UPDATE seats SET won = ?, sets = ? WHERE game = ? AND seat = ?');
    sets.forEach((colors, seat) =>
      updateSeat.run(Number(result?.winners.includes(seat) ?? false), JSON.stringify(colors), key, seat),
    );
  }
}
