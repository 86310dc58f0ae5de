// Copying and checking a large library takes seconds, which the window must not wait for.
import { serve } from '../threads';
import { withDatabase } from './queries';
import { checkLayout, writeSnapshot, type Contents } from './snapshot';

export interface SnapshotJob {
  source: string;
  target: string;
  /** The source is not the app's own database: it is checked, and never written to. */
  foreign: boolean;
}

function snapshot({ source, target, foreign }: SnapshotJob): Contents {
  return withDatabase(source, { fileMustExist: true, readonly: foreign }, (db) => {
    if (foreign) checkLayout(db);
    return writeSnapshot(db, target);
  });
}

export type SnapshotCalls = { snapshot: typeof snapshot };

serve({ snapshot });
