// The cards on a screen, sorted and grouped for drawing.
import { groupsOf } from '../game/groups';
import { costOf, type Card, type CardId } from '@shared/game/cards';
import type { Color } from '@shared/game/colors';
import { colorOrWildOf, type ColorOrWild } from '@shared/play/companion/faces';
import type { Seat } from '@shared/play/table';
import type { TableView } from '@shared/play/table-view';

/** A card on the table. `color` is set in a collection, where a wild stands for one. */
export interface PlacedCard {
  id: CardId;
  card: Card;
  color: Color | null;
}

export const COLOR_KEYS: Record<ColorOrWild, string> = {
  red: 'r',
  orange: 'o',
  yellow: 'y',
  green: 'g',
  cyan: 'c',
  blue: 'b',
  purple: 'p',
  magenta: 'm',
  white: 'w',
  grey: 'e',
  black: 'k',
  wild: 'x',
};

function placed({ cards }: TableView, ids: readonly CardId[], color: Color | null = null): PlacedCard[] {
  return ids.map((id) => ({ id, card: cards[id], color }));
}

/** Lowest first, as people lay them out. */
export function poolOf(table: TableView, seat: Seat): PlacedCard[] {
  return placed(table, table.seats[seat].pool).sort((a, b) => a.card.value - b.card.value);
}

/** All that lies in front of that player or, with null, in the zone, in the order in which it is shown. */
export function cardsOf(table: TableView, seat: Seat | null): PlacedCard[] {
  if (seat === null) return table.zone.flatMap(({ card }) => placed(table, [card]));
  return [...poolOf(table, seat), ...collectionOf(table, seat), ...wardsOf(table, seat)];
}

/** Those of the cards that lie in front of that player, or in the zone. */
export function among(table: TableView, seat: Seat, ids: readonly CardId[]): PlacedCard[] {
  return [...cardsOf(table, seat), ...cardsOf(table, null)].filter(({ id }) => ids.includes(id));
}

export function collectionOf(table: TableView, seat: Seat): PlacedCard[] {
  return table.seats[seat].colors.flatMap(({ cards, color }) => placed(table, cards, color));
}

export function wardsOf(table: TableView, seat: Seat): PlacedCard[] {
  return placed(table, table.seats[seat].wards);
}

export function isOnTable(table: TableView, card: CardId): boolean {
  return [...table.seats.keys(), null].some((seat) => cardsOf(table, seat).some(({ id }) => id === card));
}

/** A color's value follows its cost, unless the two have been set apart. */
export function withCost(old: { cost: number; value: number }, cost: number): typeof old {
  return { cost, value: old.value === old.cost ? cost : old.value };
}

/** Cards that look the same need one button. It stands for the last of them, which is the loose one if any is. */
export function distinct(cards: readonly PlacedCard[]): (PlacedCard & { copies: number })[] {
  const groups = groupsOf(cards, ({ card, color }) => [card.name, card.value, costOf(card), color].join());
  return groups.map((group) => ({ ...group[group.length - 1], copies: group.length }));
}

export function hotkeyOf(card: Card): string | undefined {
  const colorOrWild = card.effect.type === 'ward' ? card.effect.color : colorOrWildOf(card);
  return colorOrWild ? COLOR_KEYS[colorOrWild] : card.value < 10 ? String(card.value) : undefined;
}
