import type { Deck, DeckEntry } from './cards';
import type { Effect } from './effects/effect';
import { COLORS, storedColorName, OFFICIAL_SET_SIZES, type Color } from './colors';

const COSTS: Record<Color, number> = {
  red: 1,
  orange: 1,
  yellow: 2,
  green: 2,
  cyan: 2,
  blue: 2,
  purple: 3,
  magenta: 3,
  white: 4,
  grey: 4,
  black: 1,
};

export function entry(name: string, copies: number, value: number, effect: Effect): DeckEntry {
  return { name, value, effect, copies };
}

/** People have printed it, so it never changes. */
export const FIRST_EDITION_DECK: Deck = {
  name: 'First edition deck',
  setSizes: OFFICIAL_SET_SIZES,
  cards: [
    ...[6, 6, 5, 3, 2].map((copies, index) =>
      entry(`Mana ${index + 1}`, copies, index + 1, { type: 'mana' }),
    ),
    ...COLORS.map((color) =>
      entry(storedColorName(color), OFFICIAL_SET_SIZES[color], COSTS[color], {
        type: 'color',
        color,
        cost: COSTS[color],
      }),
    ),
    entry('Prism', 2, 4, { type: 'wild', cost: 4 }),
    entry('Bolt', 6, 1, { type: 'attack', power: 2, targets: 'one' }),
    entry('Lance', 3, 3, { type: 'attack', power: 4, targets: 'one' }),
    entry('Nova', 2, 2, { type: 'attack', power: 1, targets: 'all' }),
    entry('Amplify', 3, 1, { type: 'amplify', power: 2 }),
    entry('Echo', 2, 2, { type: 'echo', factor: 2 }),
    ...COLORS.map((color) =>
      entry(`Ward of ${storedColorName(color)}`, 1, 2, { type: 'ward', color, strength: 2 }),
    ),
    entry('Steal', 6, 3, { type: 'steal' }),
    entry('Swap', 6, 2, { type: 'swap' }),
    entry('Usurp', 1, 5, { type: 'usurp' }),
    entry('Resurrection', 2, 2, { type: 'resurrection' }),
    entry('Summon', 4, 3, { type: 'summon' }),
    entry('Dispel', 2, 2, { type: 'dispel' }),
    entry('Insight', 6, 1, { type: 'insight', draw: 2 }),
    entry('Scry', 2, 1, { type: 'scry', look: 3 }),
    entry('Drought', 1, 0, { type: 'drought', mana: 3 }),
    entry('Eclipse', 1, 0, { type: 'eclipse' }),
    entry('Tempest', 1, 0, { type: 'tempest', keep: 3 }),
    entry('Rift', 1, 0, { type: 'rift' }),
  ],
};
