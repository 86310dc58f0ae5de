import type { Share, Mean } from '@shared/workshop/lab-report';
import { winRate } from '../../bots/simulation';

export function shareOf(hits: number, of: number): Share {
  return { ...winRate(hits, of), of };
}

/** Hits out of tries, for each of some things. */
export class Counts<Key> {
  private readonly counts = new Map<Key, { hits: number; of: number }>();

  add(key: Key, hit: boolean): void {
    let count = this.counts.get(key);
    if (!count) this.counts.set(key, (count = { hits: 0, of: 0 }));
    count.of++;
    if (hit) count.hits++;
  }

  share(key: Key): Share | null {
    const count = this.counts.get(key);
    return count ? shareOf(count.hits, count.of) : null;
  }
}

/** One number from each game. */
export class Average {
  private games = 0;
  private sum = 0;
  private squares = 0;

  add(value: number): void {
    this.games++;
    this.sum += value;
    this.squares += value * value;
  }

  get mean(): Mean {
    const { games, sum, squares } = this;
    const variance = Math.max(0, squares - (sum * sum) / games) / Math.max(1, games - 1);
    return { mean: sum / games, margin: 1.96 * Math.sqrt(variance / games) };
  }
}

/** Adds every number in `more` to the one in the same place of `sums`. `more` may be a worker's copy, with no methods. */
export function addUp<Sums>(sums: Sums, more: Sums): Sums {
  if (typeof sums === 'number') return (sums + (more as number)) as Sums;
  if (sums instanceof Map)
    for (const [key, value] of more as Map<unknown, unknown>)
      sums.set(key, sums.has(key) ? addUp(sums.get(key), value) : structuredClone(value));
  else for (const key in sums) sums[key] = addUp(sums[key], more[key]);
  return sums;
}
