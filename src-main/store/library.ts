import type { GameFilter } from '@shared/ipc/library';
import type { GameSummary, LibraryPage } from '@shared/library/games';
import { GAMES_PER_PAGE } from '@shared/library/limits';
import { Refused } from '@shared/data/refusal';
import { msg } from '@shared/text/phrase';
import { searchText } from '@shared/text/search-text';
import { followClock } from './bin';
import { withLaterSettings } from '../upgrade/documents';
import type { Db } from './database';
import { column, STATUS } from './queries';

const SUMMARY = `json_object(
  'id', id, 'mode', mode, 'startedAt', started_at, 'playedAt', played_at, 'playMs', play_ms, 'steps', steps,
  'round', round, 'result', json(result), 'note', note,
  'playedOn', json(iif(played_on, 'true', 'false')), 'secondCopy', json(iif(copy_of IS NULL, 'false', 'true')),
  'deckName', (SELECT body ->> '$.deck.name' FROM openings WHERE game = games.key AND json_valid(body)),
  'presetName', (SELECT body ->> 'presetName' FROM openings WHERE game = games.key AND json_valid(body)),
  'rules', json((SELECT body -> 'rules' FROM openings WHERE game = games.key AND json_valid(body))),
  'players', json((
    SELECT json_group_array(json_object(
      'name', name, 'bot', bot, 'won', json(iif(won, 'true', 'false')), 'sets', json(sets), 'handicap', json(handicap),
      'assisted', json(iif(assisted, 'true', 'false'))) ORDER BY seat)
    FROM seats WHERE game = games.key)))`;

/** Written exactly as in the index openings_by_setup, which SQLite would otherwise not use. */
const SETUP = `iif(json_valid(body), json_extract(body, '$.deck.name', '$.presetName', '$.rules'), NULL)`;

/** The words that a game's row shows for its deck and house rules. */
export type SetupWords = (setup: Pick<GameSummary, 'deckName' | 'presetName' | 'rules'>) => string;

type Condition = [sql: string, ...values: (string | number)[]];

/** Each deck and rules that have been played with, as JSON, and their words. */
function setupTexts(db: Db, wordsFor: SetupWords): [unknown, string][] {
  return column(db, `SELECT DISTINCT ${SETUP} FROM openings WHERE ${SETUP} IS NOT NULL`).map((setup) => {
    const [deckName, presetName, rules] = JSON.parse(setup);
    return [setup, searchText(wordsFor(withLaterSettings({ deckName, presetName, rules })))];
  });
}

/** Matched here, since SQLite's own LIKE ignores case only in ASCII, and never accents. */
function searchConditions(db: Db, search: string, wordsFor?: SetupWords): Condition[] {
  const words = [...new Set(searchText(search).split(/\s+/))].filter(Boolean);
  if (words.length === 0) return [];
  const texts = (sql: string): [unknown, string][] =>
    db
      .prepare<[], [unknown, string]>(sql)
      .raw()
      .all()
      .map(([key, text]) => [key, searchText(text)]);
  const names = texts('SELECT name, name FROM seats GROUP BY name');
  const notes = texts(`SELECT key, note FROM games WHERE note <> ''`);
  const setups = wordsFor ? setupTexts(db, wordsFor) : [];
  return words.map((word) => [
    `(key IN (SELECT game FROM seats WHERE name IN (SELECT value FROM json_each(?)))
      OR key IN (SELECT value FROM json_each(?))
      OR key IN (SELECT game FROM openings WHERE ${SETUP} IN (SELECT value FROM json_each(?))))`,
    ...[names, notes, setups].map((among) =>
      JSON.stringify(among.filter(([, text]) => text.includes(word)).map(([key]) => key)),
    ),
  ]);
}

function matching(
  db: Db,
  { search = '', playerId, mode, status, from, until }: GameFilter,
  wordsFor?: SetupWords,
): Condition {
  const conditions: Condition[] = [[STATUS[status ?? 'any']], ...searchConditions(db, search, wordsFor)];
  if (playerId) conditions.push(['key IN (SELECT game FROM seats WHERE player = ?)', playerId]);
  if (mode) conditions.push(['mode = ?', mode]);
  if (from !== undefined) conditions.push(['played_at >= ?', from]);
  if (until !== undefined) conditions.push(['started_at < ?', until]);
  return [conditions.map(([sql]) => sql).join(' AND '), ...conditions.flatMap(([, ...values]) => values)];
}

/** Unfinished games first, then the latest first. */
export function libraryPage(db: Db, filter: GameFilter, wanted: number, wordsFor?: SetupWords): LibraryPage {
  const [where, ...values] = matching(db, filter, wordsFor);
  const [total] = column<number>(db, `SELECT count(*) FROM games WHERE ${where}`, ...values);
  const page = Math.max(0, Math.min(wanted, Math.ceil(total / GAMES_PER_PAGE) - 1));
  const order = filter.status === 'deleted' ? 'deleted_at DESC' : 'result IS NOT NULL, played_at DESC';
  const sql = `SELECT id FROM games WHERE ${where} ORDER BY ${order}, key LIMIT ? OFFSET ?`;
  const ids = column(db, sql, ...values, GAMES_PER_PAGE, page * GAMES_PER_PAGE);
  return { games: ids.map((id) => summaryOf(db, id)), total, page };
}

/** Oldest first. */
export function matchingGames(db: Db, filter: GameFilter, wordsFor?: SetupWords): string[] {
  const [where, ...values] = matching(db, filter, wordsFor);
  return column(db, `SELECT id FROM games WHERE ${where} ORDER BY started_at, key`, ...values);
}

export function summaryOf(db: Db, id: string): GameSummary {
  const [summary] = column(db, `SELECT ${SUMMARY} FROM games WHERE id = ?`, id);
  if (!summary) throw new Refused(msg('store.game.missing'));
  return withLaterSettings(JSON.parse(summary) as GameSummary);
}

function set(db: Db, id: string, field: 'note' | 'deleted_at' | 'copy_of', value: unknown): void {
  if (db.prepare(`UPDATE games SET ${field} = ? WHERE id = ?`).run(value, id).changes === 0)
    throw new Refused(msg('store.game.missing'));
}

export function setNote(db: Db, id: string, note: string): void {
  set(db, id, 'note', note);
}

export function markAsCopy(db: Db, id: string, original: string | null): void {
  set(db, id, 'copy_of', original);
}

/** Moves it to the bin. */
export function deleteGame(db: Db, id: string): void {
  db.transaction(() => set(db, id, 'deleted_at', followClock(db)))();
}

export function restoreGame(db: Db, id: string): void {
  set(db, id, 'deleted_at', null);
}

interface StoredCopy {
  id: string;
  note: string;
  copyOf: string | null;
  deleted: number;
}

/** The game of that id and every second copy of it, deleted or not. */
export function copiesOf(db: Db, id: string): StoredCopy[] {
  return db
    .prepare<{ id: string }, StoredCopy>(
      'SELECT id, note, copy_of AS copyOf, deleted_at IS NOT NULL AS deleted FROM games WHERE id = :id OR copy_of = :id ORDER BY id <> :id, key',
    )
    .all({ id });
}
