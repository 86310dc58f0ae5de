import type { CardId } from '@shared/cards';
import type { Collected } from '@shared/table';
import type { Debt } from '@shared/table-view';
import { payableCards } from './payment';
import { heldOf, isWild, makesSet, sizeOf, type Held } from './sets';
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

/** A card that could be paid, with what its going would mean. */
interface Stake {
  held: Collected;
  value: number;
  isWild: boolean;
  harm: number;
  size: number;
  mine: Held;
  theirs: Held;
}

/** Sorted by color. */
function stakesOf(table: Table, collection: Collection, payee: Collection): Stake[] {
  const sorted = collection.toSorted((a, b) =>
    a.color === b.color ? a.card - b.card : a.color < b.color ? -1 : 1,
  );
  const stakes: Stake[] = [];
  for (const held of sorted) {
    const { card, color } = held;
    const last = stakes.at(-1);
    const isNew = last?.held.color !== color;
    const mine = isNew ? heldOf(table, collection, color) : last.mine;
    const theirs = isNew ? heldOf(table, payee, color) : last.theirs;
    const size = sizeOf(table, color);
    const wild = isWild(table, card);
    const harm = 100 * (wild ? 6 : 2 + mine.cards / size);
    stakes.push({ held, value: table.cards[card].value, isWild: wild, harm, size, mine, theirs });
  }
  return stakes;
}

/** Lower is better. The weights only order the concerns, gravest first. */
function harmOf(table: Table, given: readonly Stake[], wins: boolean): number {
  let harm = wins ? 1e9 : 0;
  for (let at = 0; at < given.length; at++) {
    const { mine, theirs, size } = given[at];
    harm += given[at].harm;
    // Each set counts once.
    if (at > 0 && given[at - 1].mine === mine) continue;
    let cards = 0;
    let real = 0;
    for (; at + cards < given.length && given[at + cards].mine === mine; cards++)
      if (!given[at + cards].isWild) real++;
    if (
      makesSet(table, size, mine.cards, mine.real) &&
      !makesSet(table, size, mine.cards - cards, mine.real - real)
    )
      harm += 1e7;
    if (
      makesSet(table, size, theirs.cards + cards, theirs.real + real) &&
      !makesSet(table, size, theirs.cards, theirs.real)
    )
      harm += 1e3;
  }
  return harm;
}

function isAlike(a: Stake, b: Stake): boolean {
  return a.mine === b.mine && a.value === b.value && a.isWild === b.isWild;
}

/**
 * The payment to offer first. Mana goes before colors, with the least waste. Colors are chosen so as not to hand
 * over the win, then not to break a set, wherever there is another way.
 */
export function suggestPayment(table: Table, debt: Debt): CardId[] {
  const { pool, collection } = table.seats[debt.seat];
  const short = debt.amount - totalValue(table, pool);
  if (short <= 0 || debt.to === null) return leastWaste(table, pool, debt.amount);

  let worth = 0;
  for (const { card } of collection) worth += table.cards[card].value;
  if (worth < short) return payableCards(table, debt);

  const theirs = table.seats[debt.to].collection;
  const stakes = stakesOf(table, collection, theirs);
  const couldWin = hasWinningSets(table, theirs.concat(collection)) && !hasWinningSets(table, theirs);
  const lightest = stakes.reduce((least, { harm }) => Math.min(least, harm), Infinity);
  let best: CardId[] = [];
  let leastHarm = Infinity;
  let choices = 0;

  const given: Stake[] = [];
  const search = (from: number, value: number, available: number, cardsHarm: number): void => {
    // Sets only add to the harm, so this branch cannot beat the best.
    if (cardsHarm + (value < short ? lightest : 0) > leastHarm) return;
    if (value >= short) {
      choices++;
      if (harmOf(table, given, false) >= leastHarm) return;
      const wins = couldWin && hasWinningSets(table, theirs.concat(given.map(({ held }) => held)));
      const cards = leastWaste(table, pool, debt.amount - value);
      for (const { held } of given) cards.push(held.card);
      const withWaste = harmOf(table, given, wins) + totalValue(table, cards) - debt.amount;
      if (withWaste < leastHarm) {
        best = cards;
        leastHarm = withWaste;
      }
      return;
    }
    for (
      let index = from;
      index < stakes.length && value + available >= short && choices < MOST_CHOICES;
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
  return best;
}
