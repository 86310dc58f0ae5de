import { isDeepStrictEqual } from 'node:util';
import type { GameEvent } from '@shared/play/events';
import type { LabSetup } from '@shared/workshop/lab';
import type { Health, LabReport } from '@shared/workshop/lab-report';
import { playBotGame, type Bot, type GameOptions } from '../../bots/match';
import { materialsOf } from '../../engine/digital/game';
import { seededRandom } from '../../engine/random';
import type { Materials } from '../../engine/table/table';
import { addUp } from './counts';
import { HabitTrials } from './habit-trials';
import { Tally } from './tally';

/** The default seed of `simulate`, so that the two play the same games. */
const SEED = 1;

/** What some of a run's deals add up to, for each side. */
export interface Sums {
  deals: number;
  sides: { tally: Tally; trials: HabitTrials }[];
}

/** A run's numbered deals. Each is played by both sides, so that a run cut short has as many games of each. */
export class Experiment {
  private readonly materials: Materials[];
  private readonly seeds: number[];
  private sums: Sums;

  constructor(private readonly setup: LabSetup) {
    const [tested, other] = [setup, setup.other ?? setup].map(({ deck, rules }) => materialsOf(deck, rules));
    this.materials = isDeepStrictEqual(tested, other) ? [tested] : [tested, other];
    const random = seededRandom(SEED);
    this.seeds = Array.from({ length: setup.games }, () => random.next());
    this.sums = this.noSums();
  }

  get deals(): number {
    return this.sums.deals;
  }

  play(deal: number, onMove?: GameOptions['onMove']): void {
    const { players, bot, habits } = this.setup;
    const bots = Array<Bot>(players).fill(bot);
    const seed = this.seeds[deal];
    this.materials.forEach((materials, side) => {
      const { tally, trials } = this.sums.sides[side];
      const events: GameEvent[] = [];
      tally.add(playBotGame(materials, bots, seed, { events, onMove }), events);
      // Each deal is played from both seats, so a habit gets as many games as the deck.
      if (habits && deal % 2 === 0) trials.play(seed, { habitLevel: bot, onMove });
    });
    this.sums.deals++;
  }

  /** Returns the sums so far and starts from zero. A worker sends them to the main thread, which calls `add`. */
  take(): Sums {
    const { sums } = this;
    this.sums = this.noSums();
    return sums;
  }

  add(more: Sums): void {
    addUp(this.sums, more);
  }

  report(): LabReport | null {
    if (this.deals === 0) return null;
    const [deck, other = null] = this.sums.sides.map(({ tally, trials }): Health => ({
      ...tally.findings(),
      habits: trials.findings(),
    }));
    return { deck, other };
  }

  private noSums(): Sums {
    const sides = this.materials.map((materials) => ({
      tally: new Tally(materials, this.setup.players),
      trials: new HabitTrials(materials),
    }));
    return { deals: 0, sides };
  }
}
