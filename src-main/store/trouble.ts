import { Refused, type Refusal } from '@shared/refusal';

const DAMAGE = /^SQLITE_(CORRUPT|NOTADB)/;

const CAUSES: [code: RegExp, cause: string][] = [
  [/^(SQLITE_FULL|SQLITE_IOERR_SHMSIZE|ENOSPC|EDQUOT)/, 'The disk is full. Free some space'],
  [
    /^(SQLITE_(READONLY|CANTOPEN|PERM)|EROFS|EACCES|EPERM)/,
    'The folder cannot be written to. Make it writable',
  ],
  [/^(SQLITE_(BUSY|LOCKED)|EBUSY)/, 'Another program is using the file. Close it'],
  [/^(SQLITE_IOERR|EIO)/, 'The disk could not be used. Check that it is connected, writable and has room'],
  [DAMAGE, 'The file that holds your games is damaged. Restore a backup from the File menu'],
];

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For damage that SQLite reports as a finding, or does not see. */
export function damage(finding: string): Error {
  return Object.assign(new Error(finding), { code: 'SQLITE_CORRUPT' });
}

export function isDamage(error: unknown): boolean {
  return DAMAGE.test(codeOf(error)) || (error instanceof Error && isDamage(error.cause));
}

/** What is wrong with the disk or the file and how to mend it, if the error tells. */
export function remedyFor(error: unknown): string | null {
  const cause = CAUSES.find(([pattern]) => pattern.test(codeOf(error)))?.[1];
  return cause ? `${cause}, then try again.` : null;
}

/** Any error as a sentence for the player, naming its cause. */
export function refusalFor(error: unknown): Refusal {
  if (error instanceof Refused) return error.refusal;
  const remedy = remedyFor(error);
  if (!remedy) return { message: `That did not work, and nothing was changed: ${messageOf(error)}` };
  return {
    message: `${isDamage(error) ? 'That did not work.' : 'That could not be saved, so it did not happen.'} ${remedy}`,
  };
}
