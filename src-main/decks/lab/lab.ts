import { randomUUID } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { deckProblems } from '@shared/game/deck-problems';
import { Refused } from '@shared/data/refusal';
import type { LabSetup } from '@shared/workshop/lab';
import type { LabRun } from '@shared/workshop/lab-report';
import { Thread } from '../../threads';
import { Experiment } from './experiment';
import type { LabCalls } from './lab.worker';
import { REPORT_EVERY_MS, type News } from './workers';

/** A core is left to the window, unless there are only two. Each worker costs some 30 MB. */
function usualWorkers(): number {
  const cores = availableParallelism();
  return Math.min(8, cores > 2 ? cores - 1 : cores);
}

/** One run at a time, shared between workers. The findings do not depend on how many there are. */
export class Lab {
  run: LabRun | null = null;
  private workers: Thread<LabCalls, News>[] = [];
  private experiment: Experiment | null = null;
  private toldAt = 0;

  constructor(
    private readonly workerFolder: string,
    private readonly onProgress: (run: LabRun) => void,
    private readonly threads = usualWorkers(),
  ) {}

  start(setup: LabSetup): LabRun {
    for (const { deck, rules } of setup.other ? [setup, setup.other] : [setup]) {
      const [problem] = deckProblems(deck, rules, setup.players, 'digital');
      if (problem) throw new Refused(problem);
    }
    this.cancel();
    const experiment = (this.experiment = new Experiment(setup));
    const nextDeal = new Int32Array(new SharedArrayBuffer(4));
    const hear = (news: News): void => this.hear(news, experiment);
    this.workers = Array.from(
      { length: Math.min(this.threads, setup.games) },
      () => new Thread<LabCalls, News>(this.workerFolder, 'lab', { hear }),
    );
    for (const worker of this.workers)
      worker.callOnce('play', setup, nextDeal).catch((error: unknown) => {
        if (this.experiment !== experiment) return;
        console.error('The balance lab failed.', error);
        this.advance('failed');
      });
    return (this.run = { id: randomUUID(), startedAt: Date.now(), setup, status: 'running', report: null });
  }

  /** What was found so far is kept. */
  cancel(): void {
    this.advance('cancelled');
  }

  private hear(news: News, experiment: Experiment): void {
    if ('sums' in news) experiment.add(news.sums);
    if (experiment.deals === this.run?.setup.games) this.advance('done');
    else if (performance.now() - this.toldAt > REPORT_EVERY_MS)
      this.advance('running', 'round' in news ? news.round : undefined);
  }

  private advance(status: LabRun['status'], round?: number): void {
    if (!this.run || !this.experiment) return;
    this.run = { ...this.run, status, round, report: this.experiment.report() };
    if (status !== 'running') {
      for (const worker of this.workers) void worker.stop();
      this.workers = [];
      this.experiment = null;
    }
    this.toldAt = performance.now();
    this.onProgress(this.run);
  }
}
