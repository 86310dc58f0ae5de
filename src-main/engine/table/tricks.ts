import type { CardId } from '@shared/cards';
import { colorName, type Color } from '@shared/colors';
import { breach, type Breach } from '@shared/refusal';
import type { Collected, Seat } from '@shared/table';
import { handOver, isComplete, isLoose, isShielded, setOf } from './sets';
import type { Table } from './table';

function checkUnshielded(table: Table, seat: Seat, color: Color): Breach | null {
  return isShielded(table, seat, color)
    ? breach('R16', `A set-up ward shields those ${colorName(color)} cards.`)
    : null;
}

export function checkLoose(table: Table, seat: Seat, held: Collected): Breach | null {
  return isLoose(table, table.seats[seat].collection, held)
    ? null
    : breach('R11', `That ${colorName(held.color)} is part of a complete set, so it is not loose.`);
}

/** For Steal, Swap and Eclipse. */
export function checkExposed(table: Table, seat: Seat, held: Collected): Breach | null {
  return checkLoose(table, seat, held) ?? checkUnshielded(table, seat, held.color);
}

export function checkUsurp(table: Table, from: Seat, color: Color): Breach | null {
  return isComplete(table, table.seats[from].collection, color)
    ? checkUnshielded(table, from, color)
    : breach('R11', `That ${colorName(color)} is not a complete set.`);
}

/** Takes the set and leaves any loose cards of its color behind (R11). */
export function usurp(table: Table, from: Seat, to: Seat, color: Color): CardId[] {
  const taken = setOf(table, table.seats[from].collection, color);
  for (const card of taken) handOver(table, from, to, card);
  return taken;
}
