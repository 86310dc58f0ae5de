import { Refused } from '@shared/data/refusal';
import { deckProblems } from '@shared/game/deck-problems';
import type { HandicapTable, HandicapWorth } from '@shared/ipc/handicaps';
import { startingManaProblem } from '@shared/play/starting-mana';
import { asManaOnly } from '@shared/workshop/mana-only';
import { Thread } from '../../threads';
import type { HandicapCalls } from './handicaps.worker';

/** Works out one table's handicaps at a time, off the main thread. */
export class Appraiser {
  private latest = new AbortController();

  constructor(private readonly workerFolder: string) {}

  /** Null if it was stopped, or another table was asked about. */
  async worth({ deck: chosen, rules, handicaps }: HandicapTable): Promise<HandicapWorth | null> {
    this.stop();
    const deck = asManaOnly(chosen);
    const problem =
      deckProblems(deck, rules, handicaps.length, 'digital').at(0) ??
      startingManaProblem(deck, rules, handicaps);
    if (problem) throw new Refused(problem);
    const { signal } = (this.latest = new AbortController());
    const thread = new Thread<HandicapCalls>(this.workerFolder, 'handicaps', { signal });
    try {
      return await thread.callOnce('worth', { deck, rules, handicaps });
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    }
  }

  stop(): void {
    this.latest.abort();
  }
}
