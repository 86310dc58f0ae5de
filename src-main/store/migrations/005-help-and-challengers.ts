export const helpAndChallengers = `
-- Whether a person took a hint, undid a move, or had a bot play for them. Older games are taken as unaided.
ALTER TABLE seats ADD COLUMN assisted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN assisted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN player TEXT REFERENCES players;

-- As JSON, or NULL for none.
ALTER TABLE seats ADD COLUMN handicap TEXT;

-- So that a search for a deck or a preset reads no opening.
CREATE INDEX openings_by_setup ON openings (
  iif(json_valid(body), json_extract(body, '$.deck.name', '$.presetName', '$.rules'), NULL)
);

CREATE TABLE puzzles (
  player TEXT NOT NULL REFERENCES players,
  puzzle TEXT NOT NULL,
  state TEXT NOT NULL,
  PRIMARY KEY (player, puzzle)
) STRICT, WITHOUT ROWID;

-- Pictures that were stored as they came, and have yet to be turned upright and shrunk.
CREATE TABLE pictures_to_fit (id TEXT PRIMARY KEY REFERENCES pictures ON DELETE CASCADE) STRICT;
INSERT INTO pictures_to_fit SELECT id FROM pictures;

-- A challenge's first result stands, whatever is imported later.
DROP TRIGGER challenge_ends;
DROP TRIGGER challenge_sets;
CREATE TRIGGER challenge_ends AFTER UPDATE OF result ON games WHEN new.result IS NOT NULL BEGIN
  UPDATE challenges SET result = new.result, rounds = new.round WHERE game = new.id AND result IS NULL;
END;
CREATE TRIGGER challenge_sets AFTER UPDATE OF sets ON seats WHEN new.seat = 0 AND new.sets <> old.sets BEGIN
  UPDATE challenges SET sets = new.sets WHERE (game, result) IS (SELECT id, result FROM games WHERE key = new.game);
END;

-- Trying a bot's move again used to make a profile in the bot's name. Each meant the person in the game tried again.
CREATE TEMP TABLE misnamed AS
  SELECT own.player AS id,
    (SELECT player FROM seats WHERE game = source.key AND player IS NOT NULL ORDER BY seat) AS meant
  FROM games AS retried
  JOIN openings ON openings.game = retried.key
  JOIN games AS source ON source.id = iif(json_valid(body), body ->> '$.origin.gameId', NULL)
  JOIN seats AS own ON own.game = retried.key
  JOIN seats AS bot ON bot.game = source.key AND bot.seat = own.seat AND bot.bot IS NOT NULL AND bot.name = own.name
  WHERE retried.played_on AND retried.key = (SELECT min(game) FROM seats WHERE player = own.player);

UPDATE challenges SET player = (
  SELECT coalesce((SELECT meant FROM misnamed WHERE misnamed.id = seats.player), seats.player)
  FROM seats JOIN games ON key = seats.game WHERE games.id = challenges.game AND seat = 0
);

-- Puzzles, and challenges whose games are gone, name nobody. They go to whoever played the most challenges, or else
-- the most digital games, or else to "Player", under which name they were played.
CREATE TEMP TABLE heir AS
  SELECT id FROM players
  WHERE id NOT IN (SELECT id FROM misnamed WHERE meant IS NOT NULL)
    AND (name_key = 'player' OR id IN (SELECT player FROM seats JOIN games ON key = game WHERE mode = 'digital'))
  ORDER BY
    (SELECT count(*) FROM challenges WHERE player = players.id) DESC,
    (SELECT count(*) FROM seats JOIN games ON key = game WHERE player = players.id AND mode = 'digital') DESC,
    (SELECT avg(seat) FROM seats WHERE player = players.id)
  LIMIT 1;
CREATE TEMP VIEW progress AS SELECT 1 FROM challenges UNION SELECT 1 FROM documents WHERE kind = 'puzzle';
INSERT INTO heir
  SELECT printf('%08x-%04x-4%03x-8%03x-%012x',
    random() & 0xffffffff, random() & 0xffff, random() & 0xfff, random() & 0xfff, random() & 0xffffffffffff)
  FROM progress WHERE NOT EXISTS (SELECT 1 FROM heir);
INSERT INTO players SELECT id, 'Player', 'player' FROM heir WHERE id NOT IN (SELECT id FROM players);

UPDATE challenges SET player = (SELECT id FROM heir) WHERE player IS NULL;
INSERT OR IGNORE INTO puzzles
  SELECT heir.id, documents.id, iif(json_valid(body), body ->> 'state', NULL) FROM documents, heir WHERE kind = 'puzzle';
INSERT INTO documents SELECT 'challenges', 'player', json_object('version', 1, 'id', id) FROM heir, progress;
DELETE FROM documents WHERE kind = 'puzzle';

DROP VIEW progress;
DROP TABLE heir;
DROP TABLE misnamed;
`;
