export const library = `
ALTER TABLE games ADD COLUMN note TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN deleted_at INTEGER;
-- The id of the game that this one went another way from, when both were imported.
ALTER TABLE games ADD COLUMN copy_of TEXT;
-- Time at the table, where no pause counts for more than ten minutes.
ALTER TABLE games ADD COLUMN play_ms INTEGER NOT NULL DEFAULT 0;
-- Bytes of JSON in the log.
ALTER TABLE games ADD COLUMN log_size INTEGER NOT NULL DEFAULT 0;

UPDATE games SET (play_ms, log_size) = (
  SELECT coalesce(sum(min(max(0, gap), 600000)), 0), coalesce(sum(size), 0)
  FROM (
    SELECT at - coalesce(lag(at) OVER (ORDER BY revision), games.started_at) AS gap, size
    FROM (
      SELECT revision, iif(json_valid(body), body ->> 'at', NULL) AS at, octet_length(body) AS size
      FROM log WHERE game = games.key
    )
  )
);

DROP INDEX games_by_recency;
CREATE INDEX games_by_recency ON games (result IS NOT NULL, played_at DESC) WHERE deleted_at IS NULL;
CREATE INDEX games_by_deletion ON games (deleted_at) WHERE deleted_at IS NOT NULL;
CREATE INDEX games_by_original ON games (copy_of) WHERE copy_of IS NOT NULL;
CREATE INDEX seats_by_name ON seats (name);

-- The log up to the game's end, as one gzipped JSON list. Any rows in log come after it.
CREATE TABLE packed_logs (
  game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  body BLOB NOT NULL
) STRICT;

-- Other ids that mean the same person: profiles merged into theirs, or theirs in another library.
CREATE TABLE player_aliases (
  id TEXT PRIMARY KEY,
  player TEXT NOT NULL REFERENCES players
) STRICT;
`;
