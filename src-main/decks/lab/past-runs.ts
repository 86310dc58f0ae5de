import { z } from 'zod';
import { Refused } from '@shared/data/refusal';
import { msg } from '@shared/text/phrase';
import { labReportSchema, sidesOf, type LabRun, type PastRun } from '@shared/workshop/lab-report';
import { labSetupSchema, sideSchema } from '@shared/workshop/lab-schema';
import type { Store } from '../../store/store';

// A run is several documents, so that each side's rules are upgraded like a preset's.
const KINDS = { line: 'labRun', report: 'labReport', setup: 'labSetup', other: 'labOther' };

const lineSchema = z.object({
  version: z.literal(1),
  startedAt: z.number(),
  games: z.number(),
  players: z.number(),
  status: z.enum(['done', 'cancelled', 'failed']),
});

/** A run that ended before its first game is not kept. */
export function keepRun({ db, documents }: Store, { id, startedAt, setup, status, report }: LabRun): void {
  if (!report) return;
  const { other, players } = setup;
  db.transaction(() => {
    documents.put(KINDS.line, id, { version: 1, startedAt, games: report.deck.games, players, status });
    documents.put(KINDS.report, id, report);
    documents.put(KINDS.setup, id, { ...setup, other: null });
    if (other) documents.put(KINDS.other, id, other);
  })();
}

/** Null if it is damaged. */
function readRun(
  { documents }: Store,
  id: string,
  { startedAt, status }: z.infer<typeof lineSchema>,
): LabRun | null {
  const setup = documents.get(KINDS.setup, id, labSetupSchema);
  const report = documents.get(KINDS.report, id, labReportSchema);
  const other = documents.get(KINDS.other, id, sideSchema);
  if (!setup || !report || (report.other && !other)) return null;
  return { id, startedAt, status, setup: { ...setup, other }, report };
}

/** Latest first. A damaged run is listed too, so that it can be deleted. */
export function pastRuns(store: Store): PastRun[] {
  const lines = store.documents.list(KINDS.line, lineSchema).reverse();
  return lines.map(({ id, value }) => {
    const { startedAt, games, players } = value;
    const run = readRun(store, id, value);
    return { id, startedAt, sides: run ? sidesOf(run) : [], games, players };
  });
}

export function pastRun(store: Store, id: string): LabRun {
  const line = store.documents.get(KINDS.line, id, lineSchema);
  if (!line) throw new Refused(msg('lab.past.deleted'));
  const run = readRun(store, id, line);
  if (!run) throw new Refused(msg('lab.past.unreadable'));
  return run;
}

export function deleteRun({ db, documents }: Store, id: string): void {
  db.transaction(() => Object.values(KINDS).forEach((kind) => documents.remove(kind, id)))();
}
