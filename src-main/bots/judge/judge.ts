import type { Game } from '../../engine/digital/game';
import type { Guess } from '../planner/guess';
import { Features, FEATURES } from './features';

export const UNITS = 32;
/** Each feature has a row, with its weight in every unit. A last row has the units' own weights in the result. */
export const OUTPUT = FEATURES * UNITS;
export const WEIGHTS = OUTPUT + UNITS;

/** Adds a multiple of one row to another. Bots spend most of their time here, and the processor can overlap four products. */
export function addRow(
  to: Float64Array,
  toRow: number,
  times: number,
  from: Float64Array,
  fromRow: number,
): void {
  const end = (toRow + 1) * UNITS;
  for (let at = toRow * UNITS, source = fromRow * UNITS; at < end; at += 4, source += 4) {
    to[at] += times * from[source];
    to[at + 1] += times * from[source + 1];
    to[at + 2] += times * from[source + 2];
    to[at + 3] += times * from[source + 3];
  }
}

/** Estimates a seat's chance to win from what it knows: a small neural network, trained by self-play. */
export class Judge {
  readonly features = new Features();
  /** The units' inputs for the position that was judged last. */
  readonly sums = new Float64Array(UNITS);
  /** The positions of one decision differ in few features, so each is worked out as a change from the first. */
  private readonly first = { values: new Float64Array(FEATURES), sums: new Float64Array(UNITS) };
  private hasFirst = false;

  constructor(readonly weights: Float64Array) {}

  /** Call before each decision, so that no rounding carries over from another. */
  forget(): void {
    this.hasFirst = false;
    this.first.values.fill(0);
    this.first.sums.fill(0);
  }

  chanceIn(game: Game, guess: Guess): number {
    return this.chanceFor(this.features.read(game, guess));
  }

  chanceFor(values: Float64Array): number {
    const { weights, sums } = this;
    const { values: firstValues, sums: firstSums } = this.first;
    for (let unit = 0; unit < UNITS; unit++) sums[unit] = firstSums[unit];
    for (let feature = 0; feature < FEATURES; feature++) {
      const change = values[feature] - firstValues[feature];
      if (change !== 0) addRow(sums, 0, change, weights, feature);
    }
    if (!this.hasFirst) {
      firstValues.set(values);
      firstSums.set(sums);
      this.hasFirst = true;
    }
    let score = 0;
    for (let unit = 0; unit < UNITS; unit++) if (sums[unit] > 0) score += sums[unit] * weights[OUTPUT + unit];
    return 1 / (1 + Math.exp(-score));
  }
}
