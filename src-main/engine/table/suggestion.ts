import type { CardId } from '@shared/game/cards';
import type { Debt } from '@shared/play/table-view';
import { payableCards } from './payment';
import { roughPayment } from './rough-payment';
import { harmOf, stakesOf, type Stake } from './stakes';
import { totalValue, type Table } from './table';
import { hasWinningSets } from './winning';

/** The steps that one exact search may take: some milliseconds' worth, and far more than the standard deck needs. */
const MOST_STEPS = 1_000_000;

/** The least waste in a pool too large to find the fewest cards as well. The dearest are used where they can be. */
function leastWasteOfMany(table: Table, pool: readonly CardId[], amount: number): CardId[] {
  const valueOf = (card: CardId): number => table.cards[card].value;
  const cards = pool.toSorted((a, b) => valueOf(b) - valueOf(a));
  // Bit n of sums[i] is set if some of the first i cards add up to n.
  const sums = [1n];
  const bits = amount + valueOf(cards[0]);
  for (const [at, card] of cards.entries())
    sums.push(BigInt.asUintN(bits, sums[at] | (sums[at] << BigInt(valueOf(card)))));
  const addsUp = (first: number, sum: number): boolean => ((sums[first] >> BigInt(sum)) & 1n) === 1n;

  let left = amount;
  while (!addsUp(cards.length, left)) left++;
  const paid: CardId[] = [];
  for (let at = cards.length - 1; left > 0; at--) {
    if (addsUp(at, left)) continue;
    paid.push(cards[at]);
    left -= valueOf(cards[at]);
  }
  return paid;
}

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
  if (pool.length * amount > MOST_STEPS) return leastWasteOfMany(table, pool, amount);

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

function isAlike(a: Stake, b: Stake): boolean {
  return a.mine === b.mine && a.value === b.value && a.isWild === b.isWild && a.colors === b.colors;
}

/**
 * The payment to offer first. Mana goes before colors, with the least waste. Colors are chosen so as not to hand
 * over the win, then not to break a set, wherever there is another way. Where there are too many ways to try them
 * all, it is the best of those that were tried and of a rough one.
 */
export function suggestPayment(table: Table, debt: Debt): CardId[] {
  const { pool, collection } = table.seats[debt.seat];
  const short = debt.amount - totalValue(table, pool);
  if (short <= 0 || debt.to === null) return leastWaste(table, pool, debt.amount);

  let worth = 0;
  for (const { card } of collection) worth += table.cards[card].value;
  if (worth < short) return payableCards(table, debt);

  const payee = debt.to;
  const theirs = table.seats[payee].collection;
  const stakes = stakesOf(table, collection, theirs);
  const couldWin = hasWinningSets(table, payee, theirs.concat(collection)) && !hasWinningSets(table, payee);
  const lightest = stakes.reduce((least, { harm }) => Math.min(least, harm), Infinity);
  // A little under the true rate, so that rounding never rules out a payment that ties with the best.
  const leastRate =
    0.999 * stakes.reduce((least, { harm, value }) => Math.min(least, harm / value), Infinity);
  let best: CardId[] = [];
  let leastHarm = Infinity;
  let steps = 0;

  const consider = (given: readonly Stake[], value: number): void => {
    steps += given.length;
    if (harmOf(table, given, false) >= leastHarm) return;
    const wins = couldWin && hasWinningSets(table, payee, theirs.concat(given.map(({ held }) => held)));
    if (couldWin) steps += theirs.length + given.length;
    if (wins && harmOf(table, given, true) >= leastHarm) return;
    steps += pool.length * Math.max(0, debt.amount - value);
    const cards = leastWaste(table, pool, debt.amount - value);
    for (const { held } of given) cards.push(held.card);
    const withWaste = harmOf(table, given, wins) + totalValue(table, cards) - debt.amount;
    if (withWaste < leastHarm) {
      best = cards;
      leastHarm = withWaste;
    }
  };

  const given: Stake[] = [];
  const search = (from: number, value: number, available: number, cardsHarm: number): void => {
    const stillToCome = value < short ? Math.max(lightest, leastRate * (short - value)) : 0;
    // Sets only add to the harm, so this branch cannot beat the best.
    if (cardsHarm + stillToCome > leastHarm) return;
    if (value >= short) return consider(given, value);
    for (
      let index = from;
      index < stakes.length && value + available >= short && steps++ < MOST_STEPS;
      index++
    ) {
      const next = stakes[index];
      available -= next.value;
      if (next.value === 0 || (index > from && isAlike(stakes[index - 1], next))) continue;
      given.push(next);
      search(index + 1, value + next.value, available, cardsHarm + next.harm);
      given.pop();
    }
  };
  search(0, 0, worth, 0);
  if (steps >= MOST_STEPS) {
    const rough = roughPayment(table, stakes, payee, short);
    consider(
      rough,
      rough.reduce((sum, { value }) => sum + value, 0),
    );
  }
  return best;
}
