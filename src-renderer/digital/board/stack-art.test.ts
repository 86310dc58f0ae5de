import { expect, test } from 'vitest';
import { COLOR_SYMBOLS } from '../../cards/art';
import { shifted, stackArt } from './stack-art';

test.each([
  ['M1 2L3-4.5.5 6z', 'M11 2L13 -4.5 10.5 6z'],
  ['M1 2H3V4h5v6l7 8', 'M11 2H13V4h5v6l7 8'],
  ['M1 2C1 2 3 4 5 6', 'M11 2C11 2 13 4 15 6'],
  ['M1 2A3 3 0 1 0 4 5a3 3 0 1 0 4 5', 'M11 2A3 3 0 1 0 14 5a3 3 0 1 0 4 5'],
])('shifting %s moves every absolute x and nothing else', (path, moved) =>
  expect(shifted(path, 10)).toBe(moved),
);

test('every color symbol can be shifted', () => {
  for (const path of Object.values(COLOR_SYMBOLS).flatMap(Object.values)) expect(path).toMatch(/^M(?!.*\de)/);
});

test('a row has its cards, then its wilds, then its gaps', () => {
  const starts = (path) => [...path.matchAll(/M(\d+)/g)].map(([, x]) => x / 33);
  const { cards, wilds, gaps } = stackArt({ color: 'red', cards: [1, 2, 3], wilds: 1, need: 4 });
  expect([cards, wilds, gaps].map(starts)).toEqual([[0, 1], [2], [3]]);
  const spare = stackArt({ color: 'red', cards: [1, 2, 3], wilds: 0, need: 2 });
  expect([starts(spare.cards), spare.gaps]).toEqual([[0, 1, 2], '']);
});
