import { COLORS, type Color } from '@shared/game/colors';
import type { Collected, Result, Seat } from '@shared/play/table';
import { SetCount } from './set-count';
import { colorIndex, isWild, moveWild, sizesOf } from './sets';
import { clockwiseFrom, materialsAt, setsToWin, totalValue, type Materials, type Table } from './table';
import { fitOf, movesToFit } from './two-color-wilds';

type Collection = readonly Collected[];

const counted = new SetCount();
/** Real cards by color, of the collection that was counted last. */
const real = COLORS.map(() => 0);
/** Whether it has a wild that stands for one of two colors. */
let hasTwoColorWild = false;

/** Fills `real` and `hasTwoColorWild`, and returns the number of wilds. */
function sortOut(table: Materials, collection: Collection): number {
  let wilds = 0;
  for (let index = 0; index < COLORS.length; index++) real[index] = 0;
  hasTwoColorWild = false;
  for (const { card, color } of collection) {
    const { effect } = table.cards[card];
    if (effect.type !== 'wild') real[colorIndex(color)]++;
    else {
      wilds++;
      if (effect.colors) hasTwoColorWild = true;
    }
  }
  return wilds;
}

/** The next call overwrites the result. */
function count(table: Materials, collection: Collection): Pick<SetCount, 'sets' | 'toWin'> {
  const wilds = sortOut(table, collection);
  if (hasTwoColorWild) return fitOf(table, collection);
  counted.countSets(real, sizesOf(table).sizes, wilds, table.rules);
  return counted;
}

/** Complete sets with the wilds placed as best they can be (R12). */
export function bestSets(table: Materials, collection: Collection): number {
  return count(table, collection).sets;
}

/** The fewest further cards that would make enough sets for that seat, with its own collection or another. */
export function cardsToWin(
  table: Table,
  seat: Seat,
  collection: Collection = table.seats[seat].collection,
): number {
  return count(materialsAt(table, seat), collection).toWin;
}

/** O1, R12. It is asked after every move, so the quick ways to say no come first. */
export function hasWinningSets(
  table: Table,
  seat: Seat,
  collection: Collection = table.seats[seat].collection,
): boolean {
  const needed = setsToWin(table, seat);
  const { sizes, fewest } = sizesOf(table);
  if (collection.length < fewest[needed - 1]) return false;
  const wilds = sortOut(table, collection);
  let inReach = 0;
  for (let index = 0; index < COLORS.length; index++) if (real[index] + wilds >= sizes[index]) inReach++;
  return inReach >= needed && bestSets(table, collection) >= needed;
}

/** The wilds that must move, with their new colors, for the collection to show its best sets. */
export function bestWildMoves(table: Materials, collection: Collection): Collected[] {
  const { sets } = count(table, collection);
  if (hasTwoColorWild) return movesToFit(table, collection);
  const wilds = collection.filter(({ card }) => isWild(table, card));
  const gapOf = (color: Color): number => Math.max(0, table.setSizes[color] - real[colorIndex(color)]);
  const holdsWild = (color: Color): number => Number(wilds.some((held) => held.color === color));
  // Ties leave the wilds where they lie.
  const open = COLORS.filter((color, index) => real[index] > 0 || table.rules.wildSets === 'wildsAlone')
    .sort((a, b) => gapOf(a) - gapOf(b) || holdsWild(b) - holdsWild(a))
    .slice(0, sets)
    .flatMap((color) => Array<Color>(gapOf(color)).fill(color));
  const spare: Collected[] = [];
  for (const held of wilds) {
    if (open.includes(held.color)) open.splice(open.indexOf(held.color), 1);
    else spare.push(held);
  }
  return open.map((color, index) => ({ card: spare[index].card, color }));
}

export function endGame(table: Table, result: Result): void {
  table.result = result;
  table.events?.push({ type: 'gameEnded', result });
}

/** R12: the wilds are placed to show the win. */
export function winBySets(table: Table, seat: Seat): void {
  for (const { card, color } of bestWildMoves(table, table.seats[seat].collection))
    moveWild(table, seat, card, color);
  endGame(table, { reason: 'sets', winners: [seat] });
}

/** The colors of which one more real card would win. */
export function winningColors(table: Table, seat: Seat): Color[] {
  if (cardsToWin(table, seat) !== 1) return [];
  // The card may be one that a companion's table has not seen yet, so a blank one stands in.
  const card = table.cards.length;
  const { collection } = table.seats[seat];
  const cards = [...table.cards, { name: '', value: 0, effect: { type: 'mana' } as const }];
  return COLORS.filter((color) =>
    hasWinningSets({ ...table, cards }, seat, [...collection, { card, color }]),
  );
}

/** R21, R39: the sets still needed, then collected cards, then the pool. Positive when `a` stands better. */
export function compareStanding(table: Table, a: Seat, b: Seat): number {
  const first = table.seats[a];
  const second = table.seats[b];
  const lacking = (seat: Seat): number =>
    setsToWin(table, seat) - bestSets(table, table.seats[seat].collection);
  return (
    lacking(b) - lacking(a) ||
    first.collection.length - second.collection.length ||
    totalValue(table, first.pool) - totalValue(table, second.pool)
  );
}

/** R21 */
export function duskResult(table: Table): Result {
  if (table.rules.dusk !== 'standing') return { reason: 'dusk', winners: [] };
  const seats = clockwiseFrom(table, 0);
  return {
    reason: 'dusk',
    winners: seats.filter((seat) => seats.every((other) => compareStanding(table, seat, other) >= 0)),
  };
}
