import type { Card, CardId } from '@shared/game/cards';
import type { SetSizes } from '@shared/game/colors';
import type { GameEvent } from '@shared/play/events';
import type { HouseRules } from '@shared/game/house-rules';
import { setsNeeded, type Handicaps } from '@shared/play/handicap';
import type { Seat, TablePosition, Holdings } from '@shared/play/table';

/** What the rules are played with. In the companion, `cards` is whatever the table has reported so far. */
export interface Materials {
  cards: readonly Card[];
  setSizes: SetSizes;
  rules: HouseRules;
}

/** Everything face up. The functions in this folder change it in place; copy first to keep the old one. */
export interface Table extends TablePosition, Materials {
  /** Where events go. There is none while a bot plays a game out, so that none is built. */
  events?: GameEvent[] | null;
}

export function emptyTable(players: number, dealer: Seat): TablePosition {
  const seats: Holdings[] = [];
  while (seats.length < players) seats.push({ pool: [], collection: [], wards: [], out: false });
  return {
    seats,
    zone: [],
    dealer,
    active: dealer,
    round: 1,
    playsUsed: 0,
    playsGained: 0,
    runOuts: 0,
    result: null,
  };
}

/** R39. The mana is the caller's to lay out. */
export function giveHandicaps({ seats }: TablePosition, handicaps: Handicaps): void {
  handicaps.forEach((handicap, seat) => {
    if (handicap) seats[seat].handicap = handicap;
  });
}

/** O1, R39. Ask this, and not the rules. */
export function setsToWin(table: Table, seat: Seat): number {
  return setsNeeded(table.rules, table.seats[seat].handicap);
}

/** The same materials, with the rules as they are for one seat. */
export function materialsAt(table: Table, seat: Seat): Materials {
  if (!table.seats[seat].handicap) return table;
  const { cards, setSizes, rules } = table;
  return { cards, setSizes, rules: { ...rules, setsToWin: setsToWin(table, seat) } };
}

export function copyHoldings({ pool, collection, wards, out, skips, handicap }: Holdings): Holdings {
  const copy: Holdings = { pool: pool.slice(), collection: collection.slice(), wards: wards.slice(), out };
  if (handicap) copy.handicap = handicap;
  return skips ? { ...copy, skips } : copy;
}

export function totalValue(table: Materials, cards: readonly CardId[]): number {
  let total = 0;
  for (const card of cards) total += table.cards[card].value;
  return total;
}

/** Takes a card out of a pile, keeping the order, and says whether it was there. */
export function remove(pile: CardId[], card: CardId): boolean {
  let index = 0;
  while (index < pile.length && pile[index] !== card) index++;
  if (index === pile.length) return false;
  for (index++; index < pile.length; index++) pile[index - 1] = pile[index];
  pile.pop();
  return true;
}

/** The seats as they lie round the table. Only a companion's players can change places. */
type Seating = TablePosition & { order?: readonly Seat[] };

/** The next seat clockwise, whether or not its player is still in. */
export function seatAfter({ seats, order }: Seating, seat: Seat): Seat {
  return order ? order[(order.indexOf(seat) + 1) % order.length] : (seat + 1) % seats.length;
}

/** The players still in, clockwise, beginning with `first` if they are. */
export function clockwiseFrom(table: TablePosition, first: Seat): Seat[] {
  const seats: Seat[] = [];
  for (
    let step = 0, seat = first % table.seats.length;
    step < table.seats.length;
    step++, seat = seatAfter(table, seat)
  ) {
    if (!table.seats[seat].out) seats.push(seat);
  }
  return seats;
}

export function opponentsOf(table: TablePosition, seat: Seat): Seat[] {
  const seats = clockwiseFrom(table, seatAfter(table, seat));
  if (seats[seats.length - 1] === seat) seats.pop();
  return seats;
}

/** Every card that lies face up, once for each place that holds it. */
export function cardsOnTable({ seats, zone }: TablePosition): CardId[] {
  return [
    ...seats.flatMap(({ pool, wards, collection }) => [
      ...pool,
      ...wards,
      ...collection.map(({ card }) => card),
    ]),
    ...zone.map(({ card }) => card),
  ];
}
