import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COLORS } from '@shared/game/colors';
import { DEFAULT_RULES } from '@shared/game/house-rules';
import { inDebt } from '../testing/crowded';
import { randomGame } from '../testing/random-games';
import { checkPayment, payableCards, reviewPayment } from './payment';
import { leastWaste, suggestPayment } from './suggestion';
import { emptyTable, totalValue } from './table';

/** Seat 0 has these. A card is its value and, if it is collected, its color. */
function tableOf(mine, theirs = [], size = 10) {
  const setSizes = Object.fromEntries(COLORS.map((color) => [color, size]));
  const table = { ...emptyTable(2, 0), cards: [], setSizes, rules: DEFAULT_RULES };
  for (const [seat, cards] of [mine, theirs].entries())
    for (const [value, color] of cards) {
      const effect = color ? { type: 'color', color, cost: 0 } : { type: 'mana' };
      const card = table.cards.push({ name: '', value, effect }) - 1;
      if (color) table.seats[seat].collection.push({ card, color });
      else table.seats[seat].pool.push(card);
    }
  return table;
}

const owing = (amount) => ({ seat: 0, to: 1, amount });
const ofEach = (colors, cards) =>
  colors.flatMap((color) => Array.from({ length: cards }, (_, at) => [1 + at, color]));

test('a small table’s suggestion is as kind to the sets as any payment can be', () => {
  const color = fc.tuple(fc.integer({ min: 0, max: 5 }), fc.constantFrom(...COLORS.slice(0, 4)));
  const cards = fc.array(color, { maxLength: 8, size: 'max' });
  const property = fc.property(cards, cards, fc.integer({ min: 1, max: 15 }), (mine, theirs, amount) => {
    const [table, debt] = [tableOf(mine, theirs, 2), owing(amount)];
    const harm = (paid) => {
      const { handsOverWin, breaks } = reviewPayment(table, debt, paid);
      return 100 * Number(handsOverWin) + breaks.length;
    };
    const every = payableCards(table, debt).reduce(
      (ways, card) => ways.flatMap((way) => [way, [...way, card]]),
      [[]],
    );
    const least = Math.min(...every.filter((way) => !checkPayment(table, debt, way)).map(harm));
    expect(harm(suggestPayment(table, debt))).toBe(least);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('with too many ways to try, it still breaks no set and hands over no win that it need not', () => {
  // Three whole sets come first in the search's order. The other cards are worth just enough.
  const [sets, others] = [
    ['black', 'blue', 'cyan'],
    ['green', 'grey', 'red', 'white', 'yellow'],
  ];
  const table = tableOf([...ofEach(sets, 10), ...ofEach(others, 9)], ofEach(['red', 'white', 'yellow'], 2));
  const paid = suggestPayment(table, owing(220));
  expect(checkPayment(table, owing(220), paid)).toBeNull();
  expect(reviewPayment(table, owing(220), paid)).toMatchObject({ breaks: [], handsOverWin: false });
});

test.each([
  [9999, 0, 300],
  [9999, 100, 300],
  [40_000, 480, 480],
  [20_000, 970, 0],
])(
  'a debt of ◇%d is paid from a pool of %d and a collection of %d, with no card to spare',
  (amount, pool, colors) => {
    const game = inDebt(amount, pool, colors);
    const paid = suggestPayment(game, game.tasks[0]);
    expect(checkPayment(game, game.tasks[0], paid)).toBeNull();
    expect(totalValue(game, paid) - amount).toBeLessThan(
      Math.min(...paid.map((card) => game.cards[card].value)),
    );
  },
);

test('a pool of hundreds wastes no more than it must', () => {
  const table = tableOf([...Array(200).fill([99]), ...Array(200).fill([96])]);
  const paid = (amount) => totalValue(table, leastWaste(table, table.seats[0].pool, amount));
  expect([9997, 9999, 10_000, 38_999].map(paid)).toEqual([9999, 9999, 10_002, 39_000]);
});

test('games with a deck of many different colors and huge debts go on', () => {
  const deck = JSON.parse(
    readFileSync(new URL('../../decks/fixtures/deck-large-debts.json', import.meta.url)),
  );
  const rules = { ...DEFAULT_RULES, captureBy: 'anyone', playsPerTurn: 6, draw: 5 };
  const paid = [1, 2, 3].flatMap((seed) =>
    [...randomGame({ players: 2, seed, rules, deck })].flatMap(({ move }) =>
      move.type === 'pay' ? move.cards.length : [],
    ),
  );
  expect(Math.max(...paid)).toBeGreaterThan(12);
});
