import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { deckProblems } from '@shared/deck-problems';
import { Refused } from '@shared/refusal';
import type { LabProgress, LabRun, LabSetup } from '@shared/workshop/lab';

/** One run at a time, in a worker. */
export class Lab {
  run: LabRun | null = null;
  private worker: Worker | null = null;

  constructor(
    private readonly workerFolder: string,
    private readonly onProgress: (progress: LabProgress) => void,
  ) {}

  start(setup: LabSetup): LabRun {
    const [problem] = deckProblems(setup.deck, setup.rules, setup.players, 'digital');
    if (problem) throw new Refused(problem);
    this.cancel();
    const worker = new Worker(join(this.workerFolder, 'lab.worker.cjs'), { workerData: setup });
    worker.on('message', (progress: LabProgress) => this.worker === worker && this.advance(progress));
    worker.on('error', (error) => {
      console.error('The balance lab failed.', error);
      if (this.worker === worker) this.advance({ status: 'failed' });
    });
    this.worker = worker;
    return (this.run = { setup, status: 'running', report: null });
  }

  /** What was found so far is kept. */
  cancel(): void {
    if (this.worker) this.advance({ status: 'cancelled' });
  }

  private advance(change: Partial<LabProgress>): void {
    if (!this.run) return;
    this.run = { ...this.run, ...change };
    const { status, report } = this.run;
    if (status !== 'running') {
      void this.worker?.terminate();
      this.worker = null;
    }
    this.onProgress({ status, report });
  }
}
