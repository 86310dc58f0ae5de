import { Refused, type Refusal } from '@shared/refusal';

const CAUSES: [code: RegExp, cause: string][] = [
  [/^(SQLITE_FULL|ENOSPC)/, 'The disk is full. Free some space'],
  [
    /^(SQLITE_(READONLY|CANTOPEN|PERM)|EROFS|EACCES|EPERM)/,
    'The folder cannot be written to. Make it writable',
  ],
  [/^SQLITE_(BUSY|LOCKED)/, 'Another program is using the game log. Close it'],
  [/^SQLITE_IOERR/, 'The disk could not be written to. Check that it is connected and has room'],
];

/** Any error as a sentence for the player, naming its cause. */
export function refusalFor(error: unknown): Refusal {
  if (error instanceof Refused) return error.refusal;
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  const cause = CAUSES.find(([pattern]) => pattern.test(code))?.[1];
  if (cause) return { message: `That could not be saved, so it did not happen. ${cause}, then try again.` };
  return {
    message: `That did not work, and nothing was changed: ${error instanceof Error ? error.message : String(error)}`,
  };
}
