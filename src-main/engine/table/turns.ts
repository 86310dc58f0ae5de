import { breach, type Breach } from '@shared/play/breach';
import { faceOf, kindOf, type AnyCard, type CardId } from '@shared/game/cards';
import type { CardKind } from '@shared/game/effects/effect';
import { RUN_OUTS_TO_DUSK } from '@shared/game/house-rules';
import type { Seat } from '@shared/play/table';
import { clockwiseFrom, copyHoldings, seatAfter, type Table } from './table';
import { ageClaims, capturePlays, findConjured } from './zone';

/** What the two modes' moves have in common. */
type Play =
  | { type: 'bank' | 'conjure' | 'setWard' | 'discard' | 'moveWild' }
  | { type: 'capture' | 'cast'; card: AnyCard }
  | { type: 'attack'; enhancements: readonly unknown[] };

export function playsInTurn(table: Table): number {
  return table.rules.playsPerTurn + table.playsGained;
}

export function playsLeft(table: Table): number {
  return Math.max(0, playsInTurn(table) - table.playsUsed);
}

/** O7, O8: how many of the turn's plays a move uses. */
export function playsFor(table: Table, play: Play): number {
  switch (play.type) {
    case 'bank':
    case 'conjure':
    case 'setWard':
      return 1;
    case 'capture':
      return capturePlays(table, findConjured(table, play.card));
    case 'attack':
      return 1 + play.enhancements.length;
    case 'cast':
      return castPlays(table, kindOf(faceOf(table, play.card)));
    case 'discard':
      return discardPlays(table);
    case 'moveWild':
      return 0;
  }
}

/** O8, R6 */
export function castPlays({ rules }: Table, kind: CardKind): number {
  return kind === 'deck' || (kind === 'spell' && rules.spellPlay === 'free') ? 0 : 1;
}

/** O7 */
export function checkPlays(table: Table, plays: number): Breach | null {
  const left = playsLeft(table);
  if (plays <= left) return null;
  return left === 0
    ? breach('O7', 'noPlaysLeft', { plays: playsInTurn(table) })
    : breach('O7', 'tooFewPlays', { plays, left });
}

/** R7 */
export function discardPlays(table: Table): number {
  const { discardPlay } = table.rules;
  return discardPlay === 'twoPlays' ? 2 : discardPlay === 'play' ? 1 : 0;
}

/** O6, R19 */
export function cardsToDraw(table: Table, handIsEmpty: boolean): number {
  return handIsEmpty ? table.rules.emptyHandDraw : table.rules.draw;
}

export function nextSeat(table: Table): Seat {
  const { seats, active } = table;
  let seat = seatAfter(table, active);
  while (seat !== active && seats[seat].out) seat = seatAfter(table, seat);
  return seat;
}

/** Clockwise from the active seat, which is itself a whole round away. */
function stepsTo(table: Table, seat: Seat): number {
  let steps = 1;
  for (
    let at = seatAfter(table, table.active);
    at !== seat && steps < table.seats.length;
    at = seatAfter(table, at)
  )
    steps++;
  return steps;
}

/** Whether play reaches or passes the dealer's seat on its way to `seat`. */
export function startsRound(table: Table, seat: Seat): boolean {
  return stepsTo(table, table.dealer) <= stepsTo(table, seat);
}

/** R21 */
export function isLastRound(table: Table): boolean {
  return table.rules.dusk !== 'none' && table.runOuts >= RUN_OUTS_TO_DUSK;
}

export function duskFalls(table: Table, next: Seat): boolean {
  return isLastRound(table) && startsRound(table, next);
}

export function passTurnTo(table: Table, seat: Seat): void {
  if (startsRound(table, seat)) table.round++;
  // A table may pass over players who never tapped End turn, and their turns have ended too.
  for (
    let ended = table.active, turns = stepsTo(table, seat);
    turns > 0;
    turns--, ended = seatAfter(table, ended)
  )
    ageClaims(table, ended);
  table.active = seat;
  table.playsUsed = table.playsGained = 0;
}

/** Whose turn comes next, once all that must be skipped have been. */
export function nextToPlay(table: Table): Seat {
  const skipsOf = (seat: Seat): number => table.seats[seat].skips ?? 0;
  return clockwiseFrom(table, nextSeat(table)).reduce((next, seat) =>
    skipsOf(seat) < skipsOf(next) ? seat : next,
  );
}

/** R33: passes the turn through those who must skip it, unless dusk falls first. */
export function skipTurns(table: Table): void {
  for (
    let seat = nextSeat(table);
    table.seats[seat].skips && !duskFalls(table, seat);
    seat = nextSeat(table)
  ) {
    passTurnTo(table, seat);
    table.seats[seat] = copyHoldings({ ...table.seats[seat], skips: (table.seats[seat].skips ?? 0) - 1 });
    table.events?.push({ type: 'turnSkipped', seat });
  }
}

/** R23: the collection goes to the zone. Returns the pool and wards, which are to be discarded. */
export function leaveTable(table: Table, seat: Seat): CardId[] {
  const { pool, wards, collection, handicap } = table.seats[seat];
  table.zone = [
    ...table.zone.map((conjured) =>
      conjured.by === seat ? { card: conjured.card, by: null, fresh: false } : conjured,
    ),
    ...collection.map(({ card }) => ({ card, by: null, fresh: false })),
  ];
  table.seats[seat] = { pool: [], collection: [], wards: [], out: true, ...(handicap && { handicap }) };
  table.events?.push({ type: 'conceded', seat });
  return [...pool, ...wards];
}
