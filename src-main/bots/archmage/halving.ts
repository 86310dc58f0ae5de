import type { Game } from '../../engine/digital/game';

export interface Budget {
  playouts: number;
  /** How much of the time allowed has gone, from 0 to 1. With no clock the search repeats exactly. */
  timeUsed?(): number;
}

interface Contest<Option> extends Budget {
  nextDeal(): Game;
  /** The chance to win with that option. It must leave the deal as it is. */
  trial(deal: Game, option: Option): number;
  /** What an option's total begins at. */
  headStart?(option: Option): number;
}

/**
 * Tries each option on the same sampled deals, and drops the worse half at intervals, so that most playouts go to the
 * close calls. The earlier option wins a tie.
 */
export function bestByHalving<Option>(
  options: readonly Option[],
  { playouts, timeUsed, nextDeal, trial, headStart }: Contest<Option>,
): Option {
  const entrants = options.map((option, rank) => ({ option, rank, total: headStart?.(option) ?? 0 }));
  const stages = Math.ceil(Math.log2(entrants.length));
  let used = 0;
  const spent = (): number => Math.max(used / playouts, timeUsed?.() ?? 0);
  for (let stage = 1; stage <= stages; stage++) {
    while (spent() < stage / stages) {
      const deal = nextDeal();
      for (const entrant of entrants) entrant.total += trial(deal, entrant.option);
      used += entrants.length;
    }
    entrants.sort((a, b) => b.total - a.total || a.rank - b.rank);
    entrants.length = Math.ceil(entrants.length / 2);
  }
  return entrants[0].option;
}
