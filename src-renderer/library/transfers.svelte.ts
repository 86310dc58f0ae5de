import type { ExportReport, FileImport, TransferProgress } from '@shared/library/transfer';
import { list, msg, sentences } from '@shared/text/phrase';
import { attempt, onPush } from '../app/ipc';
import { showToast } from '../app/toasts.svelte';
import { browse } from './browsing.svelte';

/** Anything quicker needs no progress bar. */
const QUIET_MS = 250;

export const transfers = $state({
  progress: null as TransferProgress | null,
  /** The last import's outcome, until it is dismissed. */
  imported: null as FileImport[] | null,
});

async function withProgress<Report>(work: Promise<Report>): Promise<Report> {
  let latest: TransferProgress;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stopListening = onPush('library.progress', (progress) => {
    latest = progress;
    if (transfers.progress) transfers.progress = progress;
    timer ??= setTimeout(() => (transfers.progress = latest), QUIET_MS);
  });
  try {
    return await work;
  } finally {
    stopListening();
    clearTimeout(timer);
    transfers.progress = null;
  }
}

/** With no paths, the person is asked for files. */
export async function importFiles(paths: string[] | null): Promise<void> {
  const reports = await withProgress(attempt('library.import', { paths }));
  if (!reports) return;
  transfers.imported = reports;
  // This lists the games afresh, with no filter to hide the new ones.
  browse();
}

export async function exporting(work: Promise<ExportReport | null | undefined>): Promise<void> {
  const report = await withProgress(work);
  if (!report) return;
  const { games, file, unreadable, inPlay } = report;
  const missing = list([
    unreadable > 0 && msg('library.export.unreadable', { count: unreadable }),
    inPlay > 0 && msg('library.export.inPlay', { count: inPlay }),
  ]);
  const leftOut = missing.items.length > 0 && msg('library.export.leftOut', { games: missing });
  const message = sentences([msg('library.export.done', { games, file }), leftOut]);
  showToast({ message, tone: leftOut ? 'refusal' : 'plain' });
}
