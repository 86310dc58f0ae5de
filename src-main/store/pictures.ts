import type { Picture } from '../files/picture';
import type { Db } from './database';

export class Pictures {
  constructor(private readonly db: Db) {}

  /** The type is served as it is, and a restored backup may say anything. */
  get(id: string): Picture | undefined {
    const sql = `SELECT id, type, bytes FROM pictures WHERE id = ? AND type IN ('image/png', 'image/jpeg', 'image/webp')`;
    return this.db.prepare<[string], Picture>(sql).get(id);
  }

  /** On a screen, one that cannot be read is only missing. */
  toShow(id: string): Picture | undefined {
    try {
      return this.get(id);
    } catch (error) {
      console.warn('A picture could not be read.', error);
      return undefined;
    }
  }

  put(picture: Picture): void {
    this.db.prepare('INSERT OR IGNORE INTO pictures VALUES (:id, :type, :bytes)').run(picture);
  }

  bytesOf(ids: string[]): number {
    const sql = 'SELECT total(length(bytes)) FROM pictures WHERE id IN (SELECT value FROM json_each(?))';
    return Number(this.db.prepare(sql).pluck().get(JSON.stringify(ids)));
  }

  /** Those that no deck, lab run or game names. The texts are searched and not parsed, so a damaged one keeps its own. */
  removeUnused(): void {
    const unused = new Set(this.db.prepare<[], string>('SELECT id FROM pictures').pluck().all());
    for (const table of ['documents', 'openings']) {
      if (unused.size === 0) return;
      const bodies = this.db.prepare<[], string>(`SELECT body FROM ${table} WHERE instr(body, '"picture"')`);
      for (const body of bodies.pluck().iterate())
        for (const [, id] of body.matchAll(/"picture":"(\w+)"/g)) unused.delete(id);
    }
    this.db
      .prepare('DELETE FROM pictures WHERE id IN (SELECT value FROM json_each(?))')
      .run(JSON.stringify([...unused]));
  }
}
