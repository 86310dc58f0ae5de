import { COLORS, type Color, type SetSizes } from '@shared/colors';
import type { Collected, Result, Seat } from '@shared/table';
import { colorIndex, isWild } from './sets';
import { clockwiseFrom, totalValue, type Materials, type Table } from './table';

type Collection = readonly Collected[];

interface Gap {
  color: Color;
  /** Cards short of a set, wilds aside. */
  missing: number;
  /** No wild can fill the first place (R10). */
  needsReal: boolean;
}

function gapsOf(table: Materials, collection: Collection): { gaps: Gap[]; wilds: number } {
  const real = collection.filter((held) => !isWild(table, held.card));
  const gaps = COLORS.map((color) => {
    let have = 0;
    for (const held of real) if (held.color === color) have++;
    const needsReal = have === 0 && table.rules.wildSets === 'needsRealCard';
    return { color, missing: Math.max(0, table.setSizes[color] - have), needsReal };
  });
  return { gaps, wilds: collection.length - real.length };
}

/** Filling the smallest gaps first makes the most sets. Ties leave the wilds where they lie. */
function bestGaps(table: Materials, collection: Collection): Gap[] {
  const { gaps, wilds } = gapsOf(table, collection);
  const holdsWild = ({ color }: Gap): number =>
    Number(collection.some((held) => held.color === color && isWild(table, held.card)));
  let left = wilds;
  return gaps
    .filter((gap) => !gap.needsReal && gap.missing <= wilds)
    .sort((a, b) => a.missing - b.missing || holdsWild(b) - holdsWild(a))
    .filter((gap) => (left -= gap.missing) >= 0);
}

/** Real cards by color. Kept between calls, so that counting sets allocates nothing. */
const realCards = COLORS.map(() => 0);

/** Complete sets with the wilds placed as best they can be (R12): as many as `bestGaps` finds. */
export function bestSets(table: Materials, collection: Collection): number {
  let wilds = 0;
  let sets = 0;
  for (let index = 0; index < COLORS.length; index++) realCards[index] = 0;
  for (const { card, color } of collection) {
    if (isWild(table, card)) wilds++;
    else if (++realCards[colorIndex(color)] === table.setSizes[color]) sets++;
  }
  const fewestReal = table.rules.wildSets === 'needsRealCard' ? 1 : 0;
  for (let gap = 1; gap <= wilds; gap++) {
    for (let index = 0; index < COLORS.length && gap <= wilds; index++) {
      if (realCards[index] < fewestReal || table.setSizes[COLORS[index]] - realCards[index] !== gap) continue;
      wilds -= gap;
      sets++;
    }
  }
  return sets;
}

/** The fewest cards that can make each number of sets, worked out once for each deck's set sizes. */
const FEWEST_CARDS = new WeakMap<SetSizes, number[]>();

function fewestCards({ setSizes, rules }: Materials): number {
  let fewest = FEWEST_CARDS.get(setSizes);
  if (!fewest) {
    let sum = 0;
    const sizes = Object.values(setSizes).sort((a, b) => a - b);
    fewest = sizes.map((size) => (sum += size));
    FEWEST_CARDS.set(setSizes, fewest);
  }
  return fewest[rules.setsToWin - 1];
}

/** O1, R12. It is asked after every move, so the usual answer comes first. */
export function hasWinningSets(table: Materials, collection: Collection): boolean {
  const { setsToWin } = table.rules;
  if (collection.length < setsToWin || collection.length < fewestCards(table)) return false;
  return bestSets(table, collection) >= setsToWin;
}

/** The wilds that must move, with their new colors, for the collection to show its best sets. */
export function bestWildMoves(table: Materials, collection: Collection): Collected[] {
  const open = bestGaps(table, collection).flatMap((gap) => Array<Color>(gap.missing).fill(gap.color));
  const spare: Collected[] = [];
  for (const held of collection) {
    if (!isWild(table, held.card)) continue;
    if (open.includes(held.color)) open.splice(open.indexOf(held.color), 1);
    else spare.push(held);
  }
  return open.map((color, index) => ({ card: spare[index].card, color }));
}

/** The fewest further cards that would make enough sets. */
export function cardsToWin(table: Materials, collection: Collection): number {
  const { gaps, wilds } = gapsOf(table, collection);
  const { setsToWin } = table.rules;
  const bySize = (a: Gap, b: Gap): number => a.missing - b.missing;
  const begun = gaps.filter((gap) => !gap.needsReal).sort(bySize);
  const unbegun = gaps.filter((gap) => gap.needsReal).sort(bySize);
  let fewest = Infinity;
  // Each color that still needs a real card costs one card however many wilds are spare.
  for (
    let fresh = Math.max(0, setsToWin - begun.length);
    fresh <= Math.min(setsToWin, unbegun.length);
    fresh++
  ) {
    const chosen = [...begun.slice(0, setsToWin - fresh), ...unbegun.slice(0, fresh)];
    const missing = chosen.reduce((sum, gap) => sum + gap.missing, 0);
    fewest = Math.min(fewest, Math.max(fresh, missing - wilds));
  }
  return fewest;
}

/** The colors of which one more real card would win. */
export function winningColors(table: Materials, collection: Collection): Color[] {
  if (cardsToWin(table, collection) !== 1) return [];
  // The card may be one that a companion's table has not seen yet, so imagine it.
  const card = table.cards.length;
  const { rules, setSizes } = table;
  const cards = [...table.cards, { name: '', value: 0, effect: { type: 'mana' } as const }];
  return COLORS.filter((color) =>
    hasWinningSets({ cards, rules, setSizes }, [...collection, { card, color }]),
  );
}

/** R21: sets, then collected cards, then the pool. Positive when `a` stands better. */
export function compareStanding(table: Table, a: Seat, b: Seat): number {
  const [first, second] = [table.seats[a], table.seats[b]];
  return (
    bestSets(table, first.collection) - bestSets(table, second.collection) ||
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
