// Whether a part is done at all (R36, R37).
import type { Condition } from '@shared/game/effects/parts';
import type { EventOf } from '@shared/play/events';
import type { Seat, Warding } from '@shared/play/table';
import { completeColors } from '../table/sets';
import type { Table } from '../table/table';

/** A table may report a defense without naming the ward, and its strength is then null. */
export function wardingOf({
  ward,
  strength,
  held,
}: Pick<EventOf<'defended'>, 'ward' | 'strength' | 'held'>): Warding {
  if (held) return 'held';
  return ward === null && strength === 0 ? 'none' : 'breached';
}

/** `they` is one of the players whom the part is about. */
export function isMet(table: Table, condition: Condition, you: Seat, they: Seat, warding?: Warding): boolean {
  const wardsOf = (seat: Seat): number => table.seats[seat].wards.length;
  const setsOf = (seat: Seat): number => completeColors(table, table.seats[seat].collection).length;
  switch (condition) {
    case 'youHaveWard':
      return wardsOf(you) > 0;
    case 'youHaveNoWard':
      return wardsOf(you) === 0;
    case 'youHaveSet':
      return setsOf(you) > 0;
    case 'youHaveNoSet':
      return setsOf(you) === 0;
    case 'theyHaveWard':
      return wardsOf(they) > 0;
    case 'theyHaveNoWard':
      return wardsOf(they) === 0;
    case 'theyHaveSet':
      return setsOf(they) > 0;
    case 'theyHaveNoSet':
      return setsOf(they) === 0;
    case 'theyLead':
      return setsOf(they) > setsOf(you);
    case 'warded':
      return warding !== 'none';
    case 'unwarded':
      return warding === 'none';
    case 'hit':
      return warding !== 'held';
    case 'lost':
      return warding === 'held';
  }
}
