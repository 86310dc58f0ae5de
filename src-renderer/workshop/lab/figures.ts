import type { Share } from '@shared/workshop/lab';
import { areApart } from '@shared/workshop/measures';

/** One line of a chart: the tested deck, and the other if it has the same thing. */
export interface Pair {
  label: string;
  deck: Share | null;
  other?: Share | null;
}

/** A decimal place would claim more than an interval of several points knows. */
export function percent({ rate, low, high }: Share): string {
  return `${(100 * rate).toFixed(high - low < 0.02 && !Number.isInteger(rate) ? 1 : 0)}%`;
}

export function inWords(share: Share): string {
  const [low, high] = [share.low, share.high].map((bound) => (100 * bound).toFixed(1));
  return `${percent(share)} of ${share.of.toLocaleString('en')} (95% interval ${low}% to ${high}%)`;
}

export function differs({ deck, other }: Pair): boolean {
  return Boolean(deck && other && areApart(deck, other));
}

/** Round marks from 0 to at least `most`. */
export function ticksTo(most: number): number[] {
  const step = [0.01, 0.02, 0.05, 0.1, 0.25].find((each) => most <= 4 * each) ?? 0.25;
  return Array.from({ length: Math.max(1, Math.ceil(most / step - 1e-9)) + 1 }, (_, index) => index * step);
}
