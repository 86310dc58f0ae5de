// A file is written as a draft beside its place, and then renamed: a failure or a crash leaves what was there.
// The `atomically` package is no use here: if the disk fills, it puts a cut-off draft in place and reports success.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { open, type FileHandle } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { msg } from '@shared/text/phrase';
import { codeOf, notSaved, writeRemedy } from './errors';

/** On Windows a virus scanner or an indexer often holds a new file for a moment. */
const RETRY_PAUSES_MS = [10, 20, 40, 80, 150, 300, 400];

const DRAFT_ENDING = '.partial';

/** Whether a crash left this file behind. SQLite keeps a journal beside a database that it is writing. */
export function isDraft(name: string): boolean {
  return name.replace(/-journal$/, '').endsWith(DRAFT_ENDING);
}

/** Where a write to this path would land, once links are followed. The file need not exist. */
export function realPath(path: string): string {
  try {
    return fs.realpathSync.native(path);
  } catch {
    return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
  }
}

/** A rename survives a power cut only once its folder is synced. */
function syncFolder(folder: string): void {
  let descriptor: number | undefined;
  try {
    descriptor = fs.openSync(folder, 'r');
    fs.fsyncSync(descriptor);
  } catch {
    // Windows and some network disks cannot do this. The file is in place all the same.
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

/** Renames a file, over any that is there. */
export function moveFile(from: string, to: string): void {
  for (let attempt = 0; ; attempt++) {
    try {
      fs.renameSync(from, to);
      break;
    } catch (error) {
      if (attempt === RETRY_PAUSES_MS.length || !/^(EPERM|EACCES|EBUSY)$/.test(codeOf(error))) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_PAUSES_MS[attempt]);
    }
  }
  syncFolder(dirname(to));
}

class Draft {
  readonly path: string;
  /** A private file stays private when it is replaced. */
  readonly mode: number | undefined;
  private readonly target: string;

  constructor(target: string, name: string) {
    this.target = realPath(target);
    this.path = join(dirname(this.target), `.${name}${DRAFT_ENDING}`);
    const existing = fs.statSync(this.target, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) throw notSaved(target, msg('disk.write.notAFile'));
    if (existing && !(existing.mode & 0o200)) throw notSaved(target, msg('disk.write.readOnly'));
    this.mode = existing?.mode;
  }

  commit(): void {
    moveFile(this.path, this.target);
  }

  discard(): void {
    try {
      for (const file of [this.path, `${this.path}-journal`]) fs.rmSync(file, { force: true });
    } catch {
      // The error that stopped the write is the one to report.
    }
  }
}

/** For the app's own files and for backups. `fill` is given the path of an empty draft. The system's errors pass through. */
export function writeWholeSync<Result>(path: string, fill: (draft: string) => Result): Result {
  // Always the same name, so that the next write clears what a crash left.
  const draft = new Draft(path, basename(path));
  draft.discard();
  try {
    const descriptor = fs.openSync(draft.path, 'wx', draft.mode);
    let result: Result;
    try {
      result = fill(draft.path);
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    draft.commit();
    return result;
  } finally {
    draft.discard();
  }
}

/** For a file that the user asked for. Throws Refused, naming the file and the cause. */
export async function writeWhole(path: string, fill: (file: FileHandle) => Promise<unknown>): Promise<void> {
  let draft: Draft | undefined;
  try {
    draft = new Draft(path, randomUUID());
    const file = await open(draft.path, 'wx', draft.mode);
    try {
      await fill(file);
      await file.sync();
    } finally {
      await file.close();
    }
    draft.commit();
  } catch (error) {
    const remedy = writeRemedy(error);
    throw remedy ? notSaved(path, remedy) : error;
  } finally {
    draft?.discard();
  }
}
