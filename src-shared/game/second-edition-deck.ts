import type { Deck } from './cards';
import { COLORS, storedColorName, OFFICIAL_SET_SIZES, type Color } from './colors';
import { entry } from './first-edition-deck';

/** A dearer color has a spare copy, and a small set is dear, so that every color wins about as often. */
const COLOR_CARDS: Record<Color, [copies: number, cost: number]> = {
  red: [3, 1],
  orange: [3, 1],
  yellow: [3, 1],
  green: [3, 1],
  cyan: [4, 2],
  blue: [4, 2],
  purple: [4, 2],
  magenta: [4, 2],
  white: [2, 4],
  grey: [2, 4],
  black: [7, 1],
};

/** People have printed it, so it never changes. */
export const SECOND_EDITION_DECK: Deck = {
  name: 'Second edition deck',
  setSizes: OFFICIAL_SET_SIZES,
  cards: [
    ...[4, 6, 6, 4, 3].map((copies, index) =>
      entry(`Mana ${index + 1}`, copies, index + 1, { type: 'mana' }),
    ),
    ...COLORS.map((color) => {
      const [copies, cost] = COLOR_CARDS[color];
      return entry(storedColorName(color), copies, cost, { type: 'color', color, cost });
    }),
    entry('Prism', 2, 4, { type: 'wild', cost: 4 }),
    entry('Bolt', 5, 1, { type: 'attack', power: 2, targets: 'one' }),
    entry('Lance', 3, 3, { type: 'attack', power: 4, targets: 'one' }),
    entry('Nova', 2, 2, { type: 'attack', power: 1, targets: 'all' }),
    entry('Amplify', 4, 1, { type: 'amplify', power: 5 }),
    entry('Echo', 2, 1, { type: 'echo', factor: 2 }),
    ...COLORS.map((color) =>
      entry(`Ward of ${storedColorName(color)}`, 1, 1, { type: 'ward', color, strength: 2 }),
    ),
    entry('Steal', 4, 3, { type: 'steal' }),
    entry('Swap', 2, 1, { type: 'swap', plays: 2 }),
    entry('Usurp', 2, 5, { type: 'usurp' }),
    entry('Resurrection', 4, 1, { type: 'resurrection', plays: 2 }),
    entry('Summon', 3, 1, { type: 'summon', plays: 1 }),
    entry('Dispel', 2, 1, { type: 'dispel' }),
    entry('Nullify', 3, 1, { type: 'nullify' }),
    entry('Insight', 3, 1, { type: 'insight', draw: 2 }),
    entry('Scry', 2, 1, { type: 'scry', look: 3 }),
    entry('Drought', 1, 0, { type: 'drought', mana: 3 }),
    entry('Eclipse', 1, 0, { type: 'eclipse' }),
    entry('Tempest', 1, 0, { type: 'tempest', keep: 3 }),
    entry('Rift', 1, 0, { type: 'rift' }),
    entry('Unveiling', 2, 0, { type: 'unveiling' }),
  ],
};
