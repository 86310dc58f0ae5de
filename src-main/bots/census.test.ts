import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COLORS } from '@shared/game/colors';
import { STANDARD_DECK } from '@shared/game/standard-deck';
import { arrange } from '../engine/digital/arrange';
import { materialsOf } from '../engine/digital/game';
import { withinReach } from '../engine/effects/reach';
import { completeColors } from '../engine/table/sets';
import { bestSets, cardsToWin } from '../engine/table/winning';
import { anyRules } from '../engine/testing/random-games';
import { scene } from '../engine/testing/scene';
import { Census } from './census';

const copies = (type) =>
  STANDARD_DECK.cards.flatMap(({ name, effect, copies }) =>
    effect.type === type ? Array(copies).fill(name) : [],
  );
const anySeat = fc.record({
  real: fc.subarray(copies('color'), { maxLength: 14 }),
  wilds: fc.array(fc.constantFrom('white', 'grey', 'red', 'black'), { maxLength: 2 }),
  wards: fc.subarray(copies('ward'), { maxLength: 3 }),
});

function counted(table) {
  const census = new Census();
  census.count(table);
  return census.seats[0];
}

/** By trying every place for the wilds, with none of the engine's shortcuts. */
function mostSets(
  table,
  collection,
  wilds = collection.filter(({ card }) => table.cards[card].effect.type === 'wild'),
) {
  const [wild, ...others] = wilds;
  if (!wild) return completeColors(table, collection).length;
  const moved = (color) => collection.map((held) => (held.card === wild.card ? { ...held, color } : held));
  return Math.max(...COLORS.map((color) => mostSets(table, moved(color), others)));
}

test('the bots count as the engine does, under every house rule', () => {
  const property = fc.property(anyRules, anySeat, (rules, { real, wilds, wards }) => {
    const materials = materialsOf(STANDARD_DECK, rules);
    const collection = [...real, ...wilds.map((color) => `Prism:${color}`)];
    const table = { ...materials, ...arrange(materials, { seats: [{ collection, wards }, {}] }) };
    const held = table.seats[0].collection;
    const { sets, toWin, loose, exposed } = counted(table);
    expect({ sets, toWin, loose, exposed: exposed.reduce((sum, cards) => sum + cards) }).toEqual({
      sets: mostSets(table, held),
      toWin: cardsToWin(table, 0),
      loose: withinReach(table, 0, 'loose', false).length,
      exposed: withinReach(table, 0, 'loose').length,
    });
    expect(bestSets(table, held)).toBe(sets);
  });
  fc.assert(property, { seed: 20261225, numRuns: 600 });
});

test('two wilds as White are five cards from the win when a set needs a real card', () => {
  const { game } = scene([{ collection: ['Prism:white', 'Prism:white'] }, {}], {
    rules: { wildSets: 'needsRealCard' },
  });
  expect(counted(game)).toMatchObject({ toWin: 5, sets: 0, loose: 2 });
});
