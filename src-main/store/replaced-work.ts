// What a restore would take away from what a person has made.
import { withDatabase } from './queries';

/** Decks, house rule presets and the companion's card profiles, as the documents name them. */
export const MADE_KINDS = ['deck', 'preset', 'ourCards'] as const;
export type MadeKind = (typeof MADE_KINDS)[number];

interface Made {
  kind: MadeKind;
  id: string;
  name: string;
  body: string;
}

/** By name. `changed` are in the backup in another form, and `lost` are not in it at all. */
export type Replaced = Record<MadeKind, { inBackup: number; lost: string[]; changed: string[] }>;

function madeIn(file: string): Made[] {
  const sql = `SELECT kind, id, body, coalesce(body ->> '$.deck.name', body ->> '$.name', '') || '' AS name
    FROM documents WHERE kind IN (?, ?, ?) AND json_valid(body) ORDER BY rowid`;
  return withDatabase(file, { readonly: true }, (db) => db.prepare<MadeKind[], Made>(sql).all(...MADE_KINDS));
}

export function replacedBy(backup: string, current: string): Replaced {
  const [then, now] = [backup, current].map(madeIn);
  const ofKind = (kind: MadeKind): Replaced[MadeKind] => {
    const bodies = new Map(then.filter((made) => made.kind === kind).map(({ id, body }) => [id, body]));
    const differing = now.filter((made) => made.kind === kind && bodies.get(made.id) !== made.body);
    return {
      inBackup: bodies.size,
      lost: differing.filter(({ id }) => !bodies.has(id)).map(({ name }) => name),
      changed: differing.filter(({ id }) => bodies.has(id)).map(({ name }) => name),
    };
  };
  return { deck: ofKind('deck'), preset: ofKind('preset'), ourCards: ofKind('ourCards') };
}
