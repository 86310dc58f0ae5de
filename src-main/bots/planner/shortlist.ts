// Keeps a decision quick at a table of hundreds of cards. No table of the standard deck comes near these limits.
import type { Move } from '@shared/play/digital/moves';
import type { TablePosition } from '@shared/play/table';

/** Judging a position takes time in proportion to its face-up cards. This many may be read for one decision. */
const MOST_READS = 400_000;
const FEWEST_MOVES = 20;
/** The share of a decision's looks that one list of moves may take. */
const ONE_LIST = 1 / 20;

/** How many positions a bot may judge for one decision. */
export function looksAllowed({ seats, zone }: TablePosition): number {
  let cards = 10 + zone.length;
  for (const { pool, collection, wards } of seats) cards += pool.length + wards.length + collection.length;
  return MOST_READS / cards;
}

/** The moves that there is time to judge: an even spread, which always has the last, to end the turn. */
export function shortlist(table: TablePosition, moves: readonly Move[]): readonly Move[] {
  if (moves.length <= FEWEST_MOVES) return moves;
  const share = Math.max(FEWEST_MOVES, ONE_LIST * looksAllowed(table)) / moves.length;
  return moves.filter(
    (_, at) => at === moves.length - 1 || Math.floor(at * share) < Math.floor((at + 1) * share),
  );
}
