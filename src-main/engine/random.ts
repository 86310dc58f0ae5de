import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

export type Random = RandomGenerator;

/** Scrambles the seed first: the generator's own seeding makes seeds 1, 2 and 3 begin alike. */
export function seededRandom(seed: number): Random {
  const state = [1, 2, 3, 4].map((word) => {
    let mixed = (Math.imul(seed, 0x2c1b3c6d) + Math.imul(word, 0x9e3779b9)) | 0;
    mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return mixed ^ (mixed >>> 16);
  });
  return xoroshiro128plusFromState(state);
}

export function resumeRandom(state: readonly number[]): Random {
  return xoroshiro128plusFromState(state);
}

/** What pure-rand's `uniformInt` gives, but in whole numbers, to spare a floating-point remainder. */
export function below(random: Random, limit: number): number {
  for (;;) {
    const drawn = (random.next() ^ 0x80000000) >>> 0;
    const rest = (drawn % (limit >>> 0)) >>> 0;
    // The last, incomplete run of numbers would favor the small ones.
    if (drawn - rest <= 2 ** 32 - limit) return rest;
  }
}

export function pick<T>(random: Random, items: readonly T[]): T {
  return items[below(random, items.length)];
}

export function shuffle<T>(random: Random, items: T[]): T[] {
  for (let last = items.length - 1; last > 0; last--) {
    const index = below(random, last + 1);
    const item = items[index];
    items[index] = items[last];
    items[last] = item;
  }
  return items;
}
