import { Worker } from 'node:worker_threads';
import type { Move } from '@shared/digital/moves';
import type { Answer, Job } from './job';

/** A worker that has not answered by then is taken to be stuck. */
const GIVE_UP_MS = 950;
/** An idle worker gives its memory back after this long. */
const IDLE_MS = 60_000;

/** Runs searches in one worker, which is started when it is first needed. */
export class SearchThread {
  private worker: Worker | null = null;
  private idle: NodeJS.Timeout | undefined;
  private lastId = 0;
  private readonly waiting = new Map<number, (move: Move | null) => void>();

  constructor(private readonly file: string) {}

  /** Null if the worker fails or `signal` aborts. */
  search(request: Omit<Job, 'id' | 'cancelled'>, signal: AbortSignal): Promise<Move | null> {
    const job: Job = { ...request, id: ++this.lastId, cancelled: new Int32Array(new SharedArrayBuffer(4)) };
    return new Promise((resolve) => {
      const watchdog = setTimeout(() => this.fail(new Error('It did not answer in time.')), GIVE_UP_MS);
      const cancel = (): void => finish(null);
      const finish = (move: Move | null): void => {
        Atomics.store(job.cancelled, 0, 1);
        clearTimeout(watchdog);
        signal.removeEventListener('abort', cancel);
        this.waiting.delete(job.id);
        resolve(move);
      };
      signal.addEventListener('abort', cancel);
      this.waiting.set(job.id, finish);
      clearTimeout(this.idle);
      this.idle = setTimeout(() => this.stop(), IDLE_MS).unref();
      try {
        (this.worker ??= this.start()).postMessage(job);
      } catch (error) {
        this.fail(error);
      }
    });
  }

  stop(): void {
    clearTimeout(this.idle);
    void this.worker?.terminate();
    this.worker = null;
    for (const finish of this.waiting.values()) finish(null);
  }

  private start(): Worker {
    // Playouts make only short-lived garbage, for which V8 would otherwise keep tens of megabytes.
    const worker = new Worker(this.file, { resourceLimits: { maxYoungGenerationSizeMb: 6 } });
    const fail = (error: unknown): void => {
      if (this.worker === worker) this.fail(error);
    };
    worker.on('message', ({ id, move }: Answer) => this.waiting.get(id)?.(move));
    worker.on('error', fail);
    worker.on('exit', (code) => fail(new Error(`It exited with code ${code}.`)));
    worker.unref();
    return worker;
  }

  private fail(error: unknown): void {
    console.error('The search worker failed, so Adept chooses this move.', error);
    this.stop();
  }
}
