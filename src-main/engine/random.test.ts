import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { expect, test } from 'vitest';
import { below, seededRandom } from './random';

// Stored games were shuffled with it. The largest limits often draw again.
test.each([1, 2, 3, 122, 1000, 2 ** 31 + 1, 3e9])('below %d draws as pure-rand does', (limit) => {
  const [ours, theirs] = [seededRandom(limit), seededRandom(limit)];
  const draws = (draw) => Array.from({ length: 500 }, draw);
  expect(draws(() => below(ours, limit))).toEqual(draws(() => uniformInt(theirs, 0, limit - 1)));
});
