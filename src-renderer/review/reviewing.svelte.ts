import type { Moment, ReviewProgress } from '@shared/library/review';
import type { Seat } from '@shared/play/table';
import { attempt, onPush } from '../app/ipc';
import type { Playback } from '../replay/playback.svelte';

/** A review as it comes in, and the decision that is on the table. Make it while a component initializes. */
export class Reviewing {
  progress: ReviewProgress;
  /** The key decision that the table stands just before. */
  readonly shown: Moment | undefined;

  constructor(
    readonly playback: Playback,
    first: ReviewProgress,
  ) {
    this.progress = $state.raw(first);
    this.shown = $derived(this.progress.moments.find(({ step }) => step === playback.step + 1));
    $effect(() =>
      onPush('review.progress', (next) => {
        if (next.gameId === first.gameId && next.seat === this.progress.seat) this.progress = next;
      }),
    );
    // The table opens at the end of the game, and moves to the costliest decision unless the player has moved it.
    let isWaiting = true;
    $effect(() => {
      if (!isWaiting || this.progress.status !== 'done') return;
      isWaiting = false;
      const [worst] = this.progress.moments.toSorted((a, b) => b.loss - a.loss);
      if (worst && playback.step === playback.replay.steps) this.show(worst);
    });
  }

  async start(seat: Seat): Promise<void> {
    this.progress = (await attempt('review.start', { gameId: this.progress.gameId, seat })) ?? this.progress;
  }

  stop(): void {
    void attempt('review.stop', null);
  }

  show({ step }: Moment): void {
    this.playback.seek(step - 1);
  }

  showNext(way: -1 | 1): void {
    const { moments } = this.progress;
    const at = this.playback.step + 1;
    const next = way < 0 ? moments.findLast(({ step }) => step < at) : moments.find(({ step }) => step > at);
    if (next) this.show(next);
  }
}
