export const pictures = `
-- Cards' own pictures, by the SHA-256 of their bytes. Decks and games hold only the id.
CREATE TABLE pictures (
  id TEXT PRIMARY KEY,
  type TEXT NOT NULL,
  bytes BLOB NOT NULL
) STRICT;
`;
