import fc from 'fast-check';
import { expect, test } from 'vitest';
import { colorsOf } from '@shared/game/cards';
import { COLORS, OFFICIAL_SET_SIZES } from '@shared/game/colors';
import { deckProblems } from '@shared/game/deck-problems';
import { FIRST_EDITION_DECK } from '@shared/game/first-edition-deck';
import { DEFAULT_RULES } from '@shared/game/house-rules';
import { Solver } from '../../puzzles/solver';
import { scene, TWO_SETS } from '../testing/scene';
import { completeColors, heldOf } from './sets';
import { bestSets, bestWildMoves, cardsToWin, hasWinningSets, winningColors } from './winning';

/** Few, so that wilds compete for them. */
const USED = ['red', 'green', 'blue', 'white', 'black'];
const anyColor = fc.constantFrom(...USED);
const twoColors = fc.shuffledSubarray(USED, { minLength: 2, maxLength: 2 });

const anyTable = fc
  .record({
    reals: fc.array(anyColor, { maxLength: 7 }),
    pairs: fc.array(twoColors, { minLength: 1, maxLength: 5 }),
    free: fc.array(anyColor, { maxLength: 1 }),
    sizes: fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 11, maxLength: 11 }),
    wildSets: fc.constantFrom('wildsAlone', 'needsRealCard'),
    setsToWin: fc.integer({ min: 1, max: 5 }),
  })
  .map(({ reals, pairs, free, sizes, ...rules }) => {
    const laid = [
      ...reals.map((color) => [color, { type: 'color', color }]),
      ...pairs.map((colors) => [colors[0], { type: 'wild', colors }]),
      ...free.map((color) => [color, { type: 'wild' }]),
    ];
    return {
      cards: laid.map(([, effect]) => ({ name: '', value: 1, effect })),
      setSizes: Object.fromEntries(COLORS.map((color, at) => [color, sizes[at]])),
      rules: { ...DEFAULT_RULES, ...rules },
      collection: laid.map(([color], card) => ({ card, color })),
    };
  });

/** Lays the wilds in every way, and counts each by the plain rules. */
function byBruteForce(table, collection) {
  const ways = collection.reduce(
    (begun, { card }) =>
      begun.flatMap((way) => colorsOf(table.cards[card]).map((color) => [...way, { card, color }])),
    [[]],
  );
  const lackOf = (way, color) => {
    const { cards, real } = heldOf(table, way, color);
    return Math.max(
      table.setSizes[color] - cards,
      Number(real === 0 && table.rules.wildSets !== 'wildsAlone'),
    );
  };
  const toWin = (way) =>
    COLORS.map((color) => lackOf(way, color))
      .sort((a, b) => a - b)
      .slice(0, table.rules.setsToWin)
      .reduce((sum, lack) => sum + lack);
  return [Math.max(...ways.map((way) => completeColors(table, way).length)), Math.min(...ways.map(toWin))];
}

test('sets, the cards to win and the wilds’ moves agree with trying every way', () => {
  let chains = 0;
  const agrees = ({ collection, ...table }) => {
    const [sets, toWin] = byBruteForce(table, collection);
    const seated = { ...table, seats: [{ collection }] };
    expect([bestSets(table, collection), cardsToWin(seated, 0), hasWinningSets(seated, 0)]).toEqual([
      sets,
      toWin,
      toWin === 0,
    ]);
    expect(winningColors(seated, 0).length > 0).toBe(toWin === 1);

    const shown = (laid) => completeColors(table, laid).length;
    const moved = (laid, move) => laid.with(move.card, move);
    const moves = bestWildMoves(table, collection);
    expect(moves.filter(({ card, color }) => !colorsOf(table.cards[card]).includes(color))).toEqual([]);
    expect([shown(moves.reduce(moved, collection)), moves.length > 0]).toEqual([
      sets,
      shown(collection) < sets,
    ]);
    if (moves.length > 1) chains++;

    // A bot makes the first move, and asks again.
    let laid = collection;
    for (let asked = 0; asked < 8; asked++) laid = bestWildMoves(table, laid).slice(0, 1).reduce(moved, laid);
    expect(shown(laid)).toBe(sets);
  };
  fc.assert(fc.property(anyTable, agrees), { seed: 35, numRuns: 200 * Number(process.env.MORE_GAMES ?? 1) });
  expect(chains).toBeGreaterThan(10);
});

const DUSK = {
  name: 'Dusk',
  value: 2,
  copies: 3,
  effect: { type: 'wild', cost: 1, colors: ['red', 'blue'] },
};
const deck = { ...FIRST_EDITION_DECK, cards: [...FIRST_EDITION_DECK.cards, DUSK] };

test('R35: it is captured as one of its colors, and moves only to the other', () => {
  const table = scene([{ hand: ['Dusk'], pool: ['Mana 1'] }, {}], { deck });
  const offered = (type) => table.view(0).moves.flatMap((move) => (move.type === type ? move.color : []));
  expect(offered('capture')).toEqual(['red', 'blue']);
  expect(table.refusal('capture', { card: 'Dusk', color: 'green' })).toBe('R35');
  table.play('capture', { card: 'Dusk', color: 'blue' });
  expect([offered('moveWild'), table.refusal('moveWild', { card: 'Dusk', color: 'green' })]).toEqual([
    ['red'],
    'R35',
  ]);
});

test.each([
  ['Blue', true],
  ['Green', false],
])('with two %s, the solver finds that it wins: %s', (color, wins) => {
  const collection = [...TWO_SETS, color, color];
  const table = scene([{ hand: ['Dusk'], pool: ['Mana 1'], collection }, {}], { deck });
  expect(new Solver(500).isWon(table.game)).toBe(wins);
  expect(table.play('capture', { card: 'Dusk', color: 'red' }).position.result !== null).toBe(wins);
});

test('a deck whose wilds fit too few colors cannot be won', () => {
  const cards = [
    { name: 'Mana', value: 1, copies: 30, effect: { type: 'mana' } },
    { ...DUSK, copies: 20 },
  ];
  const rules = { ...DEFAULT_RULES, wildSets: 'wildsAlone' };
  expect(
    deckProblems({ name: 'Few', setSizes: OFFICIAL_SET_SIZES, cards }, rules, 2, 'digital'),
  ).toMatchObject([{ rule: 'O1' }]);
});
