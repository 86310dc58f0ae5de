import type { z } from 'zod';
import { withLaterSettings } from '../upgrade/documents';
import type { Db } from './database';
import { column } from './queries';

function parse<T>(body: string, schema: z.ZodType<T>): T | null {
  try {
    return schema.parse(withLaterSettings(JSON.parse(body)));
  } catch {
    // It stays in the database; one unreadable document must not take the others with it.
    return null;
  }
}

/** Small JSON values, each under a kind and an id. */
export class Documents {
  constructor(private readonly db: Db) {}

  get<T>(kind: string, id: string, schema: z.ZodType<T>): T | null {
    const [body] = column(this.db, 'SELECT body FROM documents WHERE kind = ? AND id = ?', kind, id);
    return body === undefined ? null : parse(body, schema);
  }

  /** Oldest first. */
  list<T>(kind: string, schema: z.ZodType<T>): { id: string; value: T }[] {
    return this.db
      .prepare<[string], { id: string; body: string }>(
        'SELECT id, body FROM documents WHERE kind = ? ORDER BY rowid',
      )
      .all(kind)
      .flatMap(({ id, body }) => {
        const value = parse(body, schema);
        return value === null ? [] : [{ id, value }];
      });
  }

  put(kind: string, id: string, value: unknown): void {
    this.db
      .prepare('INSERT INTO documents VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET body = excluded.body')
      .run(kind, id, JSON.stringify(value));
  }

  remove(kind: string, id: string): void {
    this.db.prepare('DELETE FROM documents WHERE kind = ? AND id = ?').run(kind, id);
  }
}
