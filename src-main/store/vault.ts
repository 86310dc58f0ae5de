import { existsSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Refused } from '@shared/data/refusal';
import { msg } from '@shared/text/phrase';
import { codeOf } from '../files/errors';
import { readStart } from '../files/read-file';
import { moveFile, realPath } from '../files/write-whole';
import { Thread } from '../threads';
import {
  keepForGood,
  listBackups,
  newBackupFile,
  rotateBackups,
  timeInName,
  type Backup,
  type BackupKind,
} from './backups';
import { damageError, isDamage } from './errors';
import { checkedContents, type Contents } from './snapshot';
import type { SnapshotCalls, SnapshotJob } from './snapshot.worker';
import { openStore, type Store } from './store';

function isSound({ file }: Backup): boolean {
  try {
    checkedContents(file);
    return true;
  } catch {
    return false;
  }
}

/** The database as a file: backing it up, setting it aside and putting a backup in its place. */
export class Vault {
  private readonly staged: string;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly file: string,
    private readonly workerFolder: string,
  ) {
    this.staged = `${file}.incoming`;
  }

  get size(): number {
    return statSync(this.file, { throwIfNoEntry: false })?.size ?? 0;
  }

  /** When the latest backup was made, or 0. */
  get backedUpAt(): number {
    const [latest] = listBackups(this.file);
    return latest ? Math.min(latest.at, statSync(latest.file).mtimeMs) : 0;
  }

  get hasChanged(): boolean {
    const { backedUpAt } = this;
    // After any other kind of backup, the database was upgraded or replaced.
    if (listBackups(this.file)[0]?.kind !== 'automatic' || backedUpAt > Date.now()) return this.size > 0;
    return [this.file, `${this.file}-wal`].some((part) => {
      const found = statSync(part, { throwIfNoEntry: false });
      return found && found.size > 0 && Math.floor(found.mtimeMs) > backedUpAt;
    });
  }

  /** SQLite takes a missing or emptied file for a new one. With backups beside it, it is a loss. */
  open(): Store {
    if (this.size === 0 && listBackups(this.file).length > 0)
      throw damageError('the file is missing or empty');
    return openStore(this.file);
  }

  backUp(kind: BackupKind): Promise<void> {
    return this.enqueue(async () => {
      await this.snapshot({ source: this.file, target: newBackupFile(this.file, kind), foreign: false });
      rotateBackups(this.file);
    });
  }

  async copyTo(target: string): Promise<Contents> {
    this.refuseLiveDatabase(target);
    return this.enqueue(() => this.snapshot({ source: this.file, target, foreign: false }));
  }

  /** Checks a backup and puts a copy of it beside the database, ready to `install`. */
  async stage(source: string): Promise<Contents> {
    this.refuseLiveDatabase(source);
    // SQLite's own error would not say why a file cannot be read.
    readStart(source, 1);
    return this.enqueue(() => this.snapshot({ source, target: this.staged, foreign: true }));
  }

  /** Passes over backups that have gone bad, but stops at a full or failing disk. */
  async stageLatestGood(): Promise<(Backup & Contents) | null> {
    for (const backup of listBackups(this.file)) {
      try {
        return { ...backup, ...(await this.stage(backup.file)) };
      } catch (error) {
        if (!isDamage(error) && !(error instanceof Refused) && codeOf(error) !== 'SQLITE_IOERR_READ')
          throw error;
      }
    }
    return null;
  }

  unstage(): void {
    rmSync(this.staged, { force: true });
  }

  /** Puts what was staged in place of the closed database, which is kept as a backup or, if damaged, set aside. */
  async install(): Promise<void> {
    try {
      if (this.size > 0) await this.backUp('before-restore');
    } catch (error) {
      if (!isDamage(error)) throw error;
      this.setAside();
    }
    // The old WAL would be played over the new file.
    for (const ending of ['-wal', '-shm']) rmSync(this.file + ending, { force: true });
    moveFile(this.staged, this.file);
  }

  /** Moves the closed database to a folder of its own under `damaged`, and returns that folder. */
  setAside(): string | null {
    // The latest good backup may now be the only readable copy of some games.
    const latest = listBackups(this.file).find(isSound);
    if (latest && latest.kind !== 'before-restore') keepForGood(latest);
    const parts = ['', '-wal', '-shm'].map((ending) => this.file + ending).filter((part) => existsSync(part));
    if (parts.length === 0) return null;
    const folder = join(dirname(this.file), 'damaged', timeInName(Date.now()));
    mkdirSync(folder, { recursive: true });
    for (const part of parts) moveFile(part, join(folder, basename(part)));
    return folder;
  }

  /** Resolves once no copy is being made. */
  async idle(): Promise<void> {
    await this.queue;
  }

  private refuseLiveDatabase(path: string): void {
    if (realPath(path) === realPath(this.file)) throw new Refused(msg('store.liveFile'));
  }

  private enqueue<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => null);
    return result;
  }

  private snapshot(job: SnapshotJob): Promise<Contents> {
    return new Thread<SnapshotCalls>(this.workerFolder, 'snapshot').callOnce('snapshot', job);
  }
}
