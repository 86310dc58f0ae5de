import { randomUUID } from 'node:crypto';
import { rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { Refused } from '@shared/refusal';

const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  ENOENT: 'its folder is gone',
  EACCES: 'you do not have permission to write there',
  EROFS: 'that disk is read-only',
  EISDIR: 'a folder has that name',
  EBUSY: 'another program has it open',
  EPERM: 'it is protected, or another program has it open',
};

/** A deck's name as a file name that every system accepts. */
export function fileNameFor(name: string, extension: string): string {
  const stem = name
    .replace(/[<>:"/\\|?*\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '-')
    .replace(/^[. ]+|[. ]+$/g, '');
  const isReserved = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(stem);
  return `${isReserved ? 'Deck ' : ''}${stem || 'Deck'}.${extension}`;
}

/** All or nothing: a file that is already there survives a failure. */
export async function saveFile(path: string, content: string | Uint8Array): Promise<void> {
  const draft = join(dirname(path), `.${randomUUID()}.partial`);
  try {
    await writeFile(draft, content, { flush: true });
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => null);
    const { code = 'an unknown error' } = error as NodeJS.ErrnoException;
    throw new Refused(`“${basename(path)}” was not saved: ${CAUSES[code] ?? code}.`);
  }
}
