import { randomUUID } from 'node:crypto';
import { nameKey } from '@shared/players';
import type { Db } from './database';

/** People's lasting profiles. */
export class Players {
  constructor(private readonly db: Db) {}

  /** The profile of that name, made if there is none. */
  idFor(name: string): string {
    const known = this.db
      .prepare<[string], string>('SELECT id FROM players WHERE name_key = ?')
      .pluck()
      .get(nameKey(name));
    if (known) return known;
    const id = randomUUID();
    this.db.prepare('INSERT INTO players (id, name, name_key) VALUES (?, ?, ?)').run(id, name, nameKey(name));
    return id;
  }
}
