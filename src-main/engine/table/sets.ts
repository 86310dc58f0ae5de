import { colorsOf, type Card, type CardId } from '@shared/game/cards';
import { COLORS, type Color } from '@shared/game/colors';
import { breach, type Breach } from '@shared/play/breach';
import type { GameEvent } from '@shared/play/events';
import type { Collected, Seat, TablePosition } from '@shared/play/table';
import type { Materials, Table } from './table';

type Collection = readonly Collected[];

const COLOR_INDEXES = new Map(COLORS.map((color, index) => [color, index]));

/** A color's place in COLORS. With `indexOf`, random moves are 16% slower. */
export function colorIndex(color: Color): number {
  return COLOR_INDEXES.get(color) ?? -1;
}

/**
 * The deck in play: its set sizes by color, and the fewest cards that can make each number of sets. Without this cache,
 * random moves are 12% slower.
 */
let known = { setSizes: {}, sizes: [0], fewest: [0] };

export function sizesOf({ setSizes }: Materials): typeof known {
  if (known.setSizes !== setSizes) {
    const sizes = COLORS.map((color) => setSizes[color]);
    let sum = 0;
    known = { setSizes, sizes, fewest: sizes.toSorted((a, b) => a - b).map((size) => (sum += size)) };
  }
  return known;
}

/** Much quicker than looking a color up by its name. */
export function sizeOf(table: Materials, color: Color): number {
  return sizesOf(table).sizes[colorIndex(color)];
}

export function isWild({ cards }: Materials, card: CardId): boolean {
  return cards[card].effect.type === 'wild';
}

/** O3, R35 */
export function checkStandsFor(card: Card, color: Color): Breach | null {
  if (colorsOf(card).includes(color)) return null;
  return card.effect.type === 'wild'
    ? breach('R35', 'notItsColor', { card: card.name, color })
    : breach('O3', 'notWild');
}

/** A wild counts as its color for every purpose (R10). */
export function countOf(collection: Collection, color: Color): number {
  let count = 0;
  for (const held of collection) if (held.color === color) count++;
  return count;
}

/** The cards of one color, real ones first (R11). */
export function cardsOfColor(table: Materials, collection: Collection, color: Color): CardId[] {
  const cards: CardId[] = [];
  for (const held of collection) if (held.color === color && !isWild(table, held.card)) cards.push(held.card);
  for (const held of collection) if (held.color === color && isWild(table, held.card)) cards.push(held.card);
  return cards;
}

/** How one color stands in a collection. */
export interface Held {
  cards: number;
  real: number;
}

export function heldOf(table: Materials, collection: Collection, color: Color): Held {
  let cards = 0;
  let real = 0;
  for (const held of collection) {
    if (held.color !== color) continue;
    cards++;
    if (!isWild(table, held.card)) real++;
  }
  return { cards, real };
}

/** R10, R11: whether so many cards of a color, of which `real` are not wilds, are a set of that size. */
export function makesSet({ rules }: Materials, size: number, cards: number, real: number): boolean {
  return cards >= size && (real > 0 || rules.wildSets === 'wildsAlone');
}

export function isComplete(table: Materials, collection: Collection, color: Color): boolean {
  const { cards, real } = heldOf(table, collection, color);
  return cards > 0 && makesSet(table, sizeOf(table, color), cards, real);
}

export function completeColors(table: Materials, collection: Collection): Color[] {
  const complete: Color[] = [];
  for (const { color } of collection)
    if (!complete.includes(color) && isComplete(table, collection, color)) complete.push(color);
  return complete.length > 1 ? complete.sort((a, b) => colorIndex(a) - colorIndex(b)) : complete;
}

/** The cards that make the set, or none if the color is incomplete (R11). */
export function setOf(table: Materials, collection: Collection, color: Color): CardId[] {
  if (!isComplete(table, collection, color)) return [];
  return cardsOfColor(table, collection, color).slice(0, table.setSizes[color]);
}

/** Cards by color. It is reused for the same reason as the arrays in set-count.ts. */
const laid = new Int32Array(COLORS.length);

/** R11: a complete set is made of the first cards of its color, real ones before wilds. The rest are loose. */
export function looseIn(table: Materials, collection: Collection): Collected[] {
  const { sizes } = sizesOf(table);
  for (const { color } of collection) laid[colorIndex(color)]++;
  const loose: Collected[] = [];
  const sets: CardId[][] = [];
  for (const held of collection) {
    const index = colorIndex(held.color);
    const isLoose =
      laid[index] < sizes[index] ||
      !(sets[index] ??= setOf(table, collection, held.color)).includes(held.card);
    if (isLoose) loose.push(held);
  }
  for (const { color } of collection) laid[colorIndex(color)] = 0;
  return loose;
}

/** R16 */
export function isShielded(table: Table, seat: Seat, color: Color): boolean {
  for (const ward of table.seats[seat].wards) {
    const { effect } = table.cards[ward];
    if (effect.type === 'ward' && effect.color === color) return true;
  }
  return false;
}

export function takeCollected(table: Table, seat: Seat, card: CardId): Collected {
  const { collection } = table.seats[seat];
  const index = collection.findIndex((held) => held.card === card);
  if (index < 0) throw new Error(`Card ${card} is not in the collection of seat ${seat}`);
  return collection.splice(index, 1)[0];
}

/** It costs its new owner nothing, and a wild keeps its color (R9). */
export function handOver(table: Table, from: Seat, to: Seat, card: CardId): void {
  table.seats[to].collection.push(takeCollected(table, from, card));
}

export function moveWild(table: Table, seat: Seat, card: CardId, color: Color): void {
  const { collection } = table.seats[seat];
  collection[collection.findIndex((held) => held.card === card)] = { card, color };
  table.events?.push({ type: 'wildMoved', seat, card, color });
}

/** Adds the sets that a step has broken and completed to its events, ahead of the game's end. */
export function noteSetChanges(before: TablePosition, after: Table, events: GameEvent[]): void {
  const changes = after.seats.flatMap(({ collection, out }, seat): GameEvent[] => {
    const had = out ? [] : completeColors(after, before.seats[seat].collection);
    const has = completeColors(after, collection);
    return [
      ...had.flatMap((color) => (has.includes(color) ? [] : ({ type: 'setBroken', seat, color } as const))),
      ...has.flatMap((color) =>
        had.includes(color) ? [] : ({ type: 'setCompleted', seat, color } as const),
      ),
    ];
  });
  events.splice(events.at(-1)?.type === 'gameEnded' ? -1 : events.length, 0, ...changes);
}
