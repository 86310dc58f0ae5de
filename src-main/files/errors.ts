import { basename } from 'node:path';
import { Refused } from '@shared/data/refusal';
import { msg, type Message, type Phrase } from '@shared/text/phrase';

type Cause = [code: RegExp, why: Message];

const READING: Cause[] = [
  [/^(ENOENT|ENOTDIR)/, msg('disk.read.noFile')],
  [/^EISDIR/, msg('disk.isFolder')],
  [/^(EACCES|EPERM)/, msg('disk.read.denied')],
  [/^EBUSY/, msg('disk.inUse')],
  [/^EIO/, msg('disk.read.failed')],
];

const WRITING: Cause[] = [
  [/^(SQLITE_FULL|SQLITE_IOERR_SHMSIZE|ENOSPC|EDQUOT)/, msg('disk.write.full')],
  [/^(ENOENT|ENOTDIR)/, msg('disk.write.noFolder')],
  [/^EISDIR/, msg('disk.isFolder')],
  [/^ENAMETOOLONG/, msg('disk.write.longName')],
  [/^EFBIG/, msg('disk.write.tooLarge')],
  [/^(SQLITE_(BUSY|LOCKED)|EBUSY)/, msg('disk.inUse')],
  [/^(SQLITE_(READONLY|CANTOPEN|PERM)|EROFS|EACCES|EPERM)/, msg('disk.write.denied')],
  [/^(SQLITE_IOERR|EIO)/, msg('disk.write.failed')],
];

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** For an error that is not a Refused. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function causeOf(error: unknown, causes: Cause[]): Message | null {
  return causes.find(([pattern]) => pattern.test(codeOf(error)))?.[1] ?? null;
}

/** Why a write failed and what to do about it, if the error's code tells. */
export function writeRemedy(error: unknown): Message | null {
  // Windows denies a rename over a file that is open elsewhere with the code for a missing permission.
  const isRename = error instanceof Error && 'syscall' in error && error.syscall === 'rename';
  if (isRename && /^(EPERM|EACCES)/.test(codeOf(error))) return msg('disk.write.openElsewhere');
  return causeOf(error, WRITING);
}

/** A failed read as a refusal. An error that did not come from the system is returned as it is. */
export function notRead(error: unknown): unknown {
  const code = codeOf(error);
  return code ? new Refused(causeOf(error, READING) ?? msg('disk.read.other', { error: code })) : error;
}

export function notSaved(path: string, reason: Phrase): Refused {
  return new Refused(msg('disk.write.notSaved', { file: basename(path), reason }));
}
