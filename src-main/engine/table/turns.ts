import type { CardId } from '@shared/cards';
import { RUN_OUTS_TO_DUSK } from '@shared/house-rules';
import { breach, type Breach } from '@shared/refusal';
import type { Seat } from '@shared/table';
import { count } from '@shared/words';
import type { Table } from './table';

export function playsLeft(table: Table): number {
  return Math.max(0, table.rules.playsPerTurn - table.playsUsed);
}

/** O7 */
export function checkPlays(table: Table, plays: number): Breach | null {
  const left = playsLeft(table);
  if (plays <= left) return null;
  return left === 0
    ? breach('O7', `No plays are left: a turn has ${count(table.rules.playsPerTurn, 'play')}.`)
    : breach('O7', `That takes ${count(plays, 'play')}, and the turn has only ${left} left.`);
}

/** R7 */
export function discardPlays(table: Table): number {
  return table.rules.discardPlay === 'play' ? 1 : 0;
}

/** O6, R19 */
export function cardsToDraw(table: Table, handIsEmpty: boolean): number {
  return handIsEmpty ? table.rules.emptyHandDraw : table.rules.draw;
}

export function nextSeat(table: Table): Seat {
  const { seats, active } = table;
  let seat = (active + 1) % seats.length;
  while (seat !== active && seats[seat].out) seat = (seat + 1) % seats.length;
  return seat;
}

/** Clockwise from the active seat, which is itself a whole round away. */
function stepsTo({ seats, active }: Table, seat: Seat): number {
  return seat > active ? seat - active : seat - active + seats.length;
}

/** Whether play reaches or passes the dealer's seat on its way to `seat`. */
export function startsRound(table: Table, seat: Seat): boolean {
  return stepsTo(table, table.dealer) <= stepsTo(table, seat);
}

/** R21 */
export function duskFalls(table: Table, next: Seat): boolean {
  return table.rules.dusk !== 'none' && table.runOuts >= RUN_OUTS_TO_DUSK && startsRound(table, next);
}

export function passTurnTo(table: Table, seat: Seat): void {
  if (startsRound(table, seat)) table.round++;
  table.active = seat;
  table.playsUsed = 0;
  for (let index = 0; index < table.zone.length; index++) {
    const { card, by, fresh } = table.zone[index];
    if (fresh) table.zone[index] = { card, by, fresh: false };
  }
}

/** R23: the collection goes to the zone. Returns the pool and wards, which are to be discarded. */
export function leaveTable(table: Table, seat: Seat): CardId[] {
  const { pool, wards, collection } = table.seats[seat];
  table.zone = [
    ...table.zone.map((conjured) =>
      conjured.by === seat ? { card: conjured.card, by: null, fresh: false } : conjured,
    ),
    ...collection.map(({ card }) => ({ card, by: null, fresh: false })),
  ];
  table.seats[seat] = { pool: [], collection: [], wards: [], out: true };
  return [...pool, ...wards];
}
