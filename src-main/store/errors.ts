import { Refused, type Refusal } from '@shared/data/refusal';
import { msg, type Message } from '@shared/text/phrase';
import { codeOf, messageOf, writeRemedy } from '../files/errors';

/** An error like SQLite's own for a damaged file, where SQLite finds damage without throwing, or misses it. */
export function damageError(finding: string): Error {
  return Object.assign(new Error(finding), { code: 'SQLITE_CORRUPT' });
}

export function isDamage(error: unknown): boolean {
  return /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error)) || (error instanceof Error && isDamage(error.cause));
}

/** What is wrong with the disk or the database and how to mend it, if the error tells. */
export function remedyFor(error: unknown): Message | null {
  if (error instanceof Refused) return null;
  return isDamage(error) ? msg('store.damaged') : writeRemedy(error);
}

/** Any error as a sentence for the player, naming its cause. */
export function refusalFor(error: unknown): Refusal {
  if (error instanceof Refused) return error.refusal;
  const remedy = remedyFor(error);
  if (!remedy) return { message: msg('store.failed.unknown', { detail: messageOf(error) }) };
  return { message: msg(isDamage(error) ? 'store.failed.damaged' : 'store.failed.unsaved', { remedy }) };
}
