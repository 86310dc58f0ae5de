import { z } from 'zod';
import { DAYS_KEPT_AFTER_DELETION } from '@shared/library/limits';
import type { Db } from './database';
import { Documents } from './documents';

const DAY_MS = 86_400_000;
const KEPT_MS = DAYS_KEPT_AFTER_DELETION * DAY_MS;
/** A long absence looks just like a clock that was corrected, so neither ages the bin by more than this. */
const LONGEST_GAP_MS = 7 * DAY_MS;

const clockSchema = z.object({ version: z.literal(1), seenAt: z.number() });

function hasDeletedGames(db: Db): boolean {
  return db.prepare('SELECT 1 FROM games WHERE deleted_at IS NOT NULL').get() !== undefined;
}

/** Moves the times of deletion along with any jump of the clock, so that each game keeps its age. Returns the time now. */
export function followClock(db: Db): number {
  const documents = new Documents(db);
  const now = Date.now();
  const seenAt = documents.get('bin', 'clock', clockSchema)?.seenAt;
  if (seenAt === undefined) {
    // Nothing says whether the clock was right when these were deleted.
    db.prepare('UPDATE games SET deleted_at = min(?, max(deleted_at, ?)) WHERE deleted_at IS NOT NULL').run(
      now,
      now - KEPT_MS + LONGEST_GAP_MS,
    );
  } else {
    const gap = now - seenAt;
    const jump = gap - Math.min(Math.max(0, gap), LONGEST_GAP_MS);
    if (jump !== 0)
      db.prepare('UPDATE games SET deleted_at = deleted_at + ? WHERE deleted_at IS NOT NULL').run(jump);
  }
  documents.put('bin', 'clock', { version: 1, seenAt: now });
  return now;
}

export function emptyBin(db: Db): void {
  db.prepare('DELETE FROM games WHERE deleted_at IS NOT NULL').run();
}

export function removeLongDeleted(db: Db): void {
  const seenAt = new Documents(db).get('bin', 'clock', clockSchema)?.seenAt ?? -Infinity;
  // Looking at the library should seldom write to the disk.
  if (!hasDeletedGames(db) || Math.abs(Date.now() - seenAt) < DAY_MS / 24) return;
  db.transaction(() => db.prepare('DELETE FROM games WHERE deleted_at < ?').run(followClock(db) - KEPT_MS))();
}
