// Keeps a decision quick at a table of hundreds of cards. No table of the standard deck comes near these limits.
import type { Move } from '@shared/play/digital/moves';
import type { TablePosition } from '@shared/play/table';
import type { Debt } from '@shared/play/table-view';
import { payableCards } from '../../engine/table/payment';
import type { Table } from '../../engine/table/table';

/** How many face-up cards may be read for one decision. Past a hundred, each is read many times over. */
const MOST_READS = 400_000;
const FEWEST_MOVES = 20;
/** The share of a decision's looks that one list of moves may take. */
const ONE_LIST = 1 / 20;

/** How many positions a bot may judge for one decision. */
export function looksAllowed({ seats, zone }: TablePosition): number {
  let cards = 10 + zone.length;
  for (const { pool, collection, wards } of seats) cards += pool.length + wards.length + collection.length;
  return MOST_READS / (cards * (1 + cards / 100));
}

/** The moves that there is time for: an even spread, which always has the last, to end the turn. */
export function shortlist(table: TablePosition, moves: readonly Move[], ofLooks = ONE_LIST): readonly Move[] {
  if (moves.length <= FEWEST_MOVES) return moves;
  const share = Math.max(FEWEST_MOVES, ofLooks * looksAllowed(table)) / moves.length;
  return moves.filter(
    (_, at) => at === moves.length - 1 || Math.floor(at * share) < Math.floor((at + 1) * share),
  );
}

/** From a longer collection than this, the best payment takes too long to find for a move that is only tried. */
const LONGEST_COLLECTION = 24;

/** As suggested or, from a very long collection, with whatever comes first. */
export function likelyPayment(table: Table, debt: Debt): Move {
  if (table.seats[debt.seat].collection.length <= LONGEST_COLLECTION) return { type: 'pay', cards: null };
  let short = debt.amount;
  const cards = payableCards(table, debt).filter((card) => {
    const isNeeded = short > 0;
    short -= table.cards[card].value;
    return isNeeded;
  });
  return { type: 'pay', cards };
}
