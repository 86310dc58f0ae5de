import { isCataclysm } from '@shared/game/cards';
import { MAX_PLAYERS } from '@shared/game/house-rules';
import { HABITS, type Habit } from '@shared/workshop/lab';
import type { Share, Health } from '@shared/workshop/lab-report';
import { playBotGame, type Bot, type GameOptions } from '../../bots/match';
import { seededRandom } from '../../engine/random';
import type { Materials } from '../../engine/table/table';
import { Counts, shareOf } from './counts';

/** Plays each habit against one bot of its level, and a full table of hoarders. `addUp` sums every field but the `#` ones. */
export class HabitTrials {
  private readonly wins = new Counts<Habit>();
  private tables = 0;
  private finished = 0;
  readonly #materials: Materials;
  readonly #hoarders: Bot[];

  constructor(materials: Materials) {
    this.#materials = materials;
    const dealable = materials.cards.filter((card) => !isCataclysm(card)).length;
    this.#hoarders = Array<Bot>(
      Math.min(MAX_PLAYERS, Math.floor(dealable / materials.rules.openingHand)),
    ).fill('hoards');
  }

  /** One deal, which each habit plays from both seats so that the luck of it cancels. */
  play(seed: number, options?: GameOptions): void {
    const free = options?.habitLevel ?? 'adept';
    for (const habit of HABITS) {
      for (const seat of [0, 1]) {
        const bots: Bot[] = seat === 0 ? [habit, free] : [free, habit];
        const winners = playBotGame(this.#materials, bots, seed, options).game.result?.winners ?? [];
        if (winners.length === 1) this.wins.add(habit, winners[0] === seat);
      }
    }
    this.tables++;
    if (playBotGame(this.#materials, this.#hoarders, seed, options).game.result?.reason === 'sets')
      this.finished++;
  }

  findings(): Health['habits'] {
    if (this.tables === 0) return null;
    const wins = Object.fromEntries(HABITS.map((habit) => [habit, this.wins.share(habit)]));
    return { wins: wins as Record<Habit, Share | null>, hoardersFinish: shareOf(this.finished, this.tables) };
  }
}

export function habitFindings(materials: Materials, deals: number, seed: number): Health['habits'] {
  const trials = new HabitTrials(materials);
  const seeds = seededRandom(seed);
  for (let dealt = 0; dealt < deals; dealt++) trials.play(seeds.next());
  return trials.findings();
}
