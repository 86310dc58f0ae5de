import { expect, test } from 'vitest';
import { FAMILY_DECK } from '@shared/game/family-deck';
import { FAMILY_PRESET } from '@shared/workshop/built-ins';
import { BUILT } from '../../library/testing/files';
import { Appraiser } from './appraiser';
import { worthOfHandicaps } from './worth';

const table = {
  deck: FAMILY_DECK,
  rules: FAMILY_PRESET.rules,
  handicaps: [null, { fewerSets: 1, mana: 10 }],
};

test('the seat with a great head start wins most of the games that there was time for', () => {
  const { games, shares } = worthOfHandicaps(table, (played) => played === 20);
  expect(games).toBe(20);
  expect(shares[1]).toBeGreaterThan(0.75);
  expect(shares[0] + shares[1]).toBeCloseTo(1);
});

test('a new question stops the last, and a table that cannot be played is refused', async () => {
  const appraiser = new Appraiser(BUILT);
  const first = appraiser.worth(table);
  const unplayable = { ...table, deck: { ...FAMILY_DECK, cards: FAMILY_DECK.cards.slice(0, 3) } };
  await expect(appraiser.worth(unplayable)).rejects.toThrow(/Nobody could win/);
  expect(await first).toBeNull();
});
