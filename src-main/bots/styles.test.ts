import { expect, test } from 'vitest';
import { characterOf, CHARACTERS } from '@shared/play/characters';
import { BOT_LEVELS, BOT_STYLES } from '@shared/play/players';
import { DEFAULT_DECK, DEFAULT_PRESET } from '@shared/workshop/built-ins';
import { materialsOf } from '../engine/digital/game';
import { seatView } from '../engine/digital/view';
import { seededRandom } from '../engine/random';
import { search } from './archmage/search';
import { ADEPT } from './levels';
import { measureStyles, SIGNATURES } from './style-measures';
import { positions } from './testing/positions';

const materials = materialsOf(DEFAULT_DECK.deck, DEFAULT_PRESET.rules);

test('each level has one character of each style, and the levels come easiest first', () => {
  for (const bot of BOT_LEVELS)
    for (const style of BOT_STYLES) expect(characterOf({ bot, style })).toBeDefined();
  expect(CHARACTERS.map(({ level }) => level)).toEqual(BOT_LEVELS.flatMap((level) => [level, level, level]));
  expect(characterOf({ bot: 'adept' })).toBeUndefined();
});

test.each(['apprentice', 'adept'])(
  'among the %s characters, each does the most of what its style is named for',
  (level) => {
    const measures = measureStyles(materials, level, { games: 15, seed: 15 });
    for (const [style, deed] of Object.entries(SIGNATURES))
      for (const other of BOT_STYLES.filter((each) => each !== style))
        expect(
          measures[style][deed] / measures[other][deed],
          `${style} ${deed}, to ${other}`,
        ).toBeGreaterThan(1.05);
  },
);

// Whole Archmage games are too slow here. The `styles` benchmark counts what they do.
test('where a raider and a builder would differ, an Archmage leans to its own style', () => {
  const followed = { own: 0, other: 0 };
  for (const seed of [1])
    for (const { game, seat, moves } of positions(3, seed, materials, 70)) {
      const view = seatView(game, seat);
      const [raid, build] = ['raider', 'builder'].map(
        (style) => ADEPT.choose(view, view.moves, { style }).type,
      );
      if (raid === build) continue;
      for (const [style, own, other] of [
        ['raider', raid, build],
        ['builder', build, raid],
      ]) {
        const { type } = search(view, seededRandom(moves), { playouts: 12 }, style);
        followed.own += Number(type === own);
        followed.other += Number(type === other);
      }
    }
  expect(followed.own).toBeGreaterThan(1.5 * followed.other);
});
