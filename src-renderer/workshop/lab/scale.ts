import { scaleLinear, type ScaleLinear } from 'd3-scale';

/** About how many gaps there are between an axis's marks. */
export const TICKS = 3;

/** From 0 to a round share of at least `most`. It is never so short that a mark falls between whole percents. */
export function shareScale(most: number): ScaleLinear<number, number> {
  return scaleLinear([0, Math.max(most, TICKS / 100)], [0, 1]).nice(TICKS);
}
