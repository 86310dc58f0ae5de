// Ways of looking at the cards on a screen. None of them is a rule.
import { groupsOf } from '../game/groups';
import { costOf, type Card, type CardId, type EffectType } from '@shared/cards';
import { colorName, COLORS, type Color } from '@shared/colors';
import { hueOf, unnamed, type Hue } from '@shared/companion/faces';
import type { CompanionScreen } from '@shared/companion/screen';
import type { Seat } from '@shared/table';
import type { TableView } from '@shared/table-view';

/** A card on the table. `color` is set in a collection, where a wild stands for one. */
export interface PlacedCard {
  id: CardId;
  card: Card;
  color: Color | null;
}

export const HUE_KEYS: Record<Hue, string> = {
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

export function collectionOf(table: TableView, seat: Seat): PlacedCard[] {
  return table.seats[seat].colors.flatMap(({ cards, color }) => placed(table, cards, color));
}

export function wardsOf(table: TableView, seat: Seat): PlacedCard[] {
  return placed(table, table.seats[seat].wards);
}

export function zoneOf(table: TableView): PlacedCard[] {
  return placed(
    table,
    table.zone.map(({ card }) => card),
  );
}

export function isOnTable(table: TableView, card: CardId): boolean {
  const owned = [...table.seats.keys()].flatMap((seat) =>
    [poolOf, collectionOf, wardsOf].flatMap((of) => of(table, seat)),
  );
  return [...owned, ...zoneOf(table)].some(({ id }) => id === card);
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

export function facesOfType({ faces }: CompanionScreen, ...types: EffectType[]): Card[] {
  return faces.filter(({ effect }) => types.includes(effect.type));
}

export function facesOfHue({ faces }: CompanionScreen, hue: Hue): Card[] {
  return faces.filter((face) => hueOf(face) === hue);
}

/** A wild most often goes where it does most. */
export function nearestColor(table: TableView, seat: Seat): Color {
  const open = table.seats[seat].colors.filter(({ complete }) => !complete);
  return open.sort((a, b) => a.need - a.cards.length - (b.need - b.cards.length)).at(0)?.color ?? COLORS[0];
}

/** Nearly every attack goes through the attacker's strongest color. */
export function strongestColor(table: TableView, seat: Seat): Color | null {
  return table.seats[seat].colors.toSorted((a, b) => b.cards.length - a.cards.length).at(0)?.color ?? null;
}

/** A trick by its name if the table has one such card, and otherwise unnamed. */
export function trickOf(screen: CompanionScreen, type: 'steal' | 'swap' | 'usurp'): Card {
  const known = facesOfType(screen, type);
  return known.length === 1 ? known[0] : unnamed({ type });
}

export function hotkeyOf(card: Card): string | undefined {
  const hue = card.effect.type === 'ward' ? card.effect.color : hueOf(card);
  return hue ? HUE_KEYS[hue] : card.value < 10 ? String(card.value) : undefined;
}

export function spokenName(card: Card, color: Color | null = null): string {
  if (card.effect.type === 'mana' || card.effect.type === 'ward') return card.name;
  return `${card.name}${card.effect.type === 'wild' && color ? ` as ${colorName(color)}` : ''}, worth ${card.value}`;
}
