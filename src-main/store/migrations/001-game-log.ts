export const gameLog = `
CREATE TABLE players (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  name_key TEXT NOT NULL UNIQUE
) STRICT;

-- Everything from played_at on sums up the log, and is written with each entry.
CREATE TABLE games (
  key INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  mode TEXT NOT NULL,
  started_at INTEGER NOT NULL,
  played_on INTEGER NOT NULL,
  played_at INTEGER NOT NULL,
  revision INTEGER NOT NULL,
  steps INTEGER NOT NULL,
  round INTEGER NOT NULL,
  result TEXT
) STRICT;
CREATE INDEX games_by_recency ON games (result IS NOT NULL, played_at DESC);

-- Apart from games, so that listing them never reads a deck.
CREATE TABLE openings (
  game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  body TEXT NOT NULL
) STRICT;

CREATE TABLE seats (
  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  seat INTEGER NOT NULL,
  player TEXT REFERENCES players,
  name TEXT NOT NULL,
  bot TEXT,
  won INTEGER NOT NULL DEFAULT 0,
  sets TEXT NOT NULL DEFAULT '[]',
  PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player);

CREATE TABLE log (
  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
  revision INTEGER NOT NULL,
  body TEXT NOT NULL,
  PRIMARY KEY (game, revision)
) STRICT, WITHOUT ROWID;

-- Preferences, line-ups, decks, presets and the like, as JSON.
CREATE TABLE documents (
  kind TEXT NOT NULL,
  id TEXT NOT NULL,
  body TEXT NOT NULL,
  PRIMARY KEY (kind, id)
) STRICT;
`;
