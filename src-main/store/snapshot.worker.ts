// Copying and checking a large library takes seconds, which the window must not wait for.
import { parentPort, workerData } from 'node:worker_threads';
import Database from 'better-sqlite3';
import { Refused } from '@shared/refusal';
import { checkLayout, writeSnapshot, type Contents } from './snapshot';
import { codeOf, messageOf } from './trouble';

export interface SnapshotJob {
  source: string;
  target: string;
  /** The source is not the app's own database: it is checked, and never written to. */
  foreign: boolean;
}

/** An error loses its class and its code between threads, so it travels as a value. */
export type SnapshotReply = { contents: Contents } | { message: string; code: string; refused: boolean };

function snapshot({ source, target, foreign }: SnapshotJob): Contents {
  const db = new Database(source, { fileMustExist: true, readonly: foreign });
  try {
    if (foreign) checkLayout(db);
    return writeSnapshot(db, target);
  } finally {
    db.close();
  }
}

let reply: SnapshotReply;
try {
  reply = { contents: snapshot(workerData) };
} catch (error) {
  reply = { message: messageOf(error), code: codeOf(error), refused: error instanceof Refused };
}
parentPort?.postMessage(reply);
