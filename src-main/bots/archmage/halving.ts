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
  /** Taken off an option’s total, by its place in the list and the number of deals so far. */
  handicap?(rank: number, deals: number): number;
}

/**
 * Tries each option on the same sampled deals, and drops the worse half at intervals, so that most playouts go to the
 * close calls. The earlier option wins a tie.
 */
export function bestByHalving<Option>(
  options: readonly Option[],
  { playouts, timeUsed, nextDeal, trial, handicap }: Contest<Option>,
): Option {
  const entrants = options.map((option, rank) => ({ option, rank, total: 0 }));
  const stages = Math.ceil(Math.log2(entrants.length));
  let used = 0;
  let deals = 0;
  const spent = (): number => Math.max(used / playouts, timeUsed?.() ?? 0);
  const merit = ({ total, rank }: (typeof entrants)[number]): number =>
    total - (handicap?.(rank, deals) ?? 0);
  for (let stage = 1; stage <= stages; stage++) {
    while (spent() < stage / stages) {
      const deal = nextDeal();
      for (const entrant of entrants) entrant.total += trial(deal, entrant.option);
      used += entrants.length;
      deals++;
    }
    entrants.sort((a, b) => merit(b) - merit(a) || a.rank - b.rank);
    entrants.length = Math.ceil(entrants.length / 2);
  }
  return entrants[0].option;
}
