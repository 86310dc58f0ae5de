import type { Deck } from './cards';
import { COLORS, storedColorName, type Color, type SetSizes } from './colors';
import { entry } from './first-edition-deck';

/** They differ, or the draw for initiative would nearly always be a tie. */
const COSTS: [Color, number][] = [
  ['red', 1],
  ['yellow', 1],
  ['green', 2],
  ['blue', 2],
  ['purple', 2],
];

/** For a child of eight: no number is over three, every set is three cards, and a complete one is safe. */
export const FAMILY_DECK: Deck = {
  name: 'Family deck',
  setSizes: Object.fromEntries(COLORS.map((color) => [color, 3])) as SetSizes,
  cards: [
    ...[8, 12, 4].map((copies, index) => entry(`Mana ${index + 1}`, copies, index + 1, { type: 'mana' })),
    ...COSTS.map(([color, cost]) => entry(storedColorName(color), 7, cost, { type: 'color', color, cost })),
    entry('Prism', 3, 3, { type: 'wild', cost: 3 }),
    entry('Steal', 7, 3, { type: 'steal' }),
    entry('Insight', 3, 1, { type: 'insight', draw: 2 }),
  ],
};
