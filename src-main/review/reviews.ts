import { keyDecisions, type Review, type ReviewProgress } from '@shared/library/review';
import type { Seat } from '@shared/play/table';
import { gameAt } from '../engine/digital/game';
import { seatView } from '../engine/digital/view';
import { digitalMode, materialsFor, type DigitalJournal } from '../games/digital/mode';
import { Journal } from '../games/journal';
import { keepMissedWin } from '../puzzles/collection';
import { summaryOf } from '../store/library';
import type { Store } from '../store/store';
import { Thread } from '../threads';
import { explain } from './explain';
import { keepReview, keptReview } from './kept';
import type { ReviewCalls, ReviewNews } from './review.worker';
import { checkReviewable } from './reviewer';

/** Reasons are not stored. They are worked out from the log, for the few decisions that are shown. */
function withMoments(
  review: Review | null,
  journal: DigitalJournal,
): Pick<ReviewProgress, 'review' | 'moments'> {
  if (!review) return { review, moments: [] };
  const materials = materialsFor(journal.header);
  const moments = keyDecisions(review.decisions).map((decision) => {
    const game = gameAt(materials, journal.timeline.positionAt(decision.step - 1));
    return { ...decision, why: explain(seatView(game, review.seat), decision) };
  });
  return { review, moments };
}

/** One review at a time, in a worker. Whatever it has judged is kept when it ends or is stopped. */
export class Reviews {
  private running: { thread: Thread<ReviewCalls, ReviewNews>; progress: ReviewProgress } | null = null;

  constructor(
    private readonly store: Store,
    private readonly workerFolder: string,
    private readonly onProgress: (progress: ReviewProgress) => void,
  ) {}

  /** Gives the kept review, and goes on with it unless it is whole. */
  start(gameId: string, seat: Seat): ReviewProgress {
    const summary = summaryOf(this.store.db, gameId);
    checkReviewable(summary, summary.result, seat);
    this.stop();
    const journal = Journal.open(this.store, digitalMode, gameId);
    const begun = keptReview(this.store, gameId, seat);
    const progress: ReviewProgress = { gameId, seat, status: 'running', ...withMoments(begun, journal) };
    if (begun && begun.decisions.length >= begun.total) return { ...progress, status: 'done' };

    const opening = { events: [], position: journal.timeline.positionAt(0) };
    const record = { ...journal.header, opening, log: journal.timeline.steps };
    const thread = new Thread<ReviewCalls, ReviewNews>(this.workerFolder, 'review', {
      hear: ({ review, puzzle }) => {
        Object.assign(progress, withMoments(review, journal));
        if (puzzle) this.saving(() => keepMissedWin(this.store, puzzle));
        if (review.decisions.length < review.total) this.onProgress({ ...progress });
        else this.end('done');
      },
    });
    thread.call('judge', record, seat, begun).catch((error: unknown) => {
      if (this.running?.thread !== thread) return;
      console.error('The review failed.', error);
      this.end('failed');
    });
    this.running = { thread, progress };
    return { ...progress };
  }

  stop(): void {
    this.end('stopped');
  }

  private end(status: ReviewProgress['status']): void {
    if (!this.running) return;
    const { thread, progress } = this.running;
    const { gameId, review } = progress;
    this.running = null;
    void thread.stop();
    if (review) this.saving(() => keepReview(this.store, gameId, review));
    this.onProgress({ ...progress, status });
  }

  /** On a full disk the review is still shown, and is made again next time. */
  private saving(save: () => void): void {
    try {
      save();
    } catch (error) {
      console.error('The review was not saved.', error);
    }
  }
}
