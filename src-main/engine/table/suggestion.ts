import type { CardId } from '@shared/cards';
import type { Color } from '@shared/colors';
import type { Collected } from '@shared/table';
import type { Debt } from '@shared/table-view';
import { payableCards } from './payment';
import { countOf, isComplete, isWild, sizeOf } from './sets';
import { totalValue, type Table } from './table';
import { hasWinningSets } from './winning';

type Collection = readonly Collected[];

/** A search over a very large custom collection stops here with the best found so far. */
const MOST_CHOICES = 20_000;

/** The pool cards that cover `amount` with the least waste, then with the fewest cards. All, if they fall short. */
export function leastWaste(table: Table, pool: readonly CardId[], amount: number): CardId[] {
  if (amount <= 0) return [];
  let total = 0;
  let largest = 0;
  for (const card of pool) {
    const { value } = table.cards[card];
    if (value === amount) return [card];
    total += value;
    if (value > largest) largest = value;
  }
  if (total < amount) return pool.slice();

  // ways[sum] is the shortest chain of cards found that adds up to exactly that sum.
  interface Way {
    card: CardId;
    length: number;
    rest: Way | null;
  }
  const ways = new Array<Way | null>(amount + largest).fill(null);
  for (const card of pool) {
    const { value } = table.cards[card];
    for (let sum = amount - 1; sum >= 0 && value > 0; sum--) {
      const rest = ways[sum];
      if (sum > 0 && !rest) continue;
      const length = (rest?.length ?? 0) + 1;
      if (length < (ways[sum + value]?.length ?? Infinity)) ways[sum + value] = { card, length, rest };
    }
  }
  const cards: CardId[] = [];
  for (let way = ways.find((found, sum) => sum >= amount && found); way; way = way.rest) cards.push(way.card);
  return cards;
}

/** What parting with one card is always felt as. */
function harmOfCard(table: Table, mine: Collection, { card, color }: Collected): number {
  return 100 * (isWild(table, card) ? 6 : 2 + countOf(mine, color) / sizeOf(table, color));
}

/** Lower is better. The weights only order the concerns, gravest first. */
function harmOf(
  table: Table,
  mine: Collection,
  theirs: Collection,
  given: Collection,
  couldWin: boolean,
): number {
  let harm = couldWin && hasWinningSets(table, theirs.concat(given)) ? 1e9 : 0;
  let previous: Color | null = null;
  for (const held of given) {
    const { color } = held;
    harm += harmOfCard(table, mine, held);
    // The cards come sorted by color, and each set counts once.
    if (color === previous) continue;
    previous = color;
    if (isComplete(table, mine, color)) {
      const kept = mine.filter((other) => !given.includes(other));
      if (!isComplete(table, kept, color)) harm += 1e7;
    }
    const hasEnough = countOf(theirs, color) + countOf(given, color) >= sizeOf(table, color);
    if (hasEnough && !isComplete(table, theirs, color) && isComplete(table, theirs.concat(given), color))
      harm += 1e3;
  }
  return harm;
}

/**
 * The payment to offer first. Mana goes before colors, with the least waste. Colors are chosen so as not to hand
 * over the win, then not to break a set, wherever there is another way.
 */
export function suggestPayment(table: Table, debt: Debt): CardId[] {
  const { pool, collection } = table.seats[debt.seat];
  const short = debt.amount - totalValue(table, pool);
  if (short <= 0 || debt.to === null) return leastWaste(table, pool, debt.amount);

  const valueOf = (held: Collected): number => table.cards[held.card].value;
  const worth = collection.reduce((sum, held) => sum + valueOf(held), 0);
  if (worth < short) return payableCards(table, debt);

  const held = collection.toSorted((a, b) =>
    a.color === b.color ? a.card - b.card : a.color < b.color ? -1 : 1,
  );
  const alike = (a: Collected, b: Collected): boolean =>
    a.color === b.color && valueOf(a) === valueOf(b) && isWild(table, a.card) === isWild(table, b.card);
  const theirs = table.seats[debt.to].collection;
  const couldWin = hasWinningSets(table, theirs.concat(held)) && !hasWinningSets(table, theirs);
  const harms = held.map((card) => harmOfCard(table, collection, card));
  const lightest = Math.min(...harms);
  let best: CardId[] = [];
  let leastHarm = Infinity;
  let choices = 0;

  const given: Collected[] = [];
  const search = (from: number, value: number, available: number, cardsHarm: number): void => {
    // Sets only add to the harm, so this branch cannot beat the best.
    if (cardsHarm + (value < short ? lightest : 0) > leastHarm) return;
    if (value >= short) {
      choices++;
      const harm = harmOf(table, collection, theirs, given, couldWin);
      if (harm >= leastHarm) return;
      const cards = leastWaste(table, pool, debt.amount - value);
      for (const { card } of given) cards.push(card);
      const withWaste = harm + totalValue(table, cards) - debt.amount;
      if (withWaste < leastHarm) {
        best = cards;
        leastHarm = withWaste;
      }
      return;
    }
    for (
      let index = from;
      index < held.length && value + available >= short && choices < MOST_CHOICES;
      index++
    ) {
      const next = held[index];
      available -= valueOf(next);
      if (valueOf(next) === 0 || (index > from && alike(held[index - 1], next))) continue;
      given.push(next);
      search(index + 1, value + valueOf(next), available, cardsHarm + harms[index]);
      given.pop();
    }
  };
  search(0, 0, worth, 0);
  return best;
}
