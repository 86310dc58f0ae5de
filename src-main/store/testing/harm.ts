import { closeSync, openSync, writeSync } from 'node:fs';
import Database from 'better-sqlite3';

function overwrite(file, position, length) {
  const descriptor = openSync(file, 'r+');
  writeSync(descriptor, Buffer.alloc(length, 0xa5), 0, length, position);
  closeSync(descriptor);
}

/** SQLite no longer recognizes the file. */
export function ruinHeader(file) {
  overwrite(file, 0, 100);
}

/** The file opens as usual, and fails only where that table is read. */
export function ruinTable(file, table) {
  const db = new Database(file);
  const page = db.prepare('SELECT rootpage FROM sqlite_schema WHERE name = ?').pluck().get(table);
  const size = db.pragma('page_size', { simple: true });
  db.close();
  overwrite(file, (page - 1) * size, size);
}
