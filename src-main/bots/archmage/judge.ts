import { MAX_PLAYERS } from '@shared/game/house-rules';
import type { Game } from '../../engine/digital/game';
import { Features, FEATURES } from './features';

export const HIDDEN = 32;
/** For each hidden unit: a weight for each feature, its bias, and its weight in the seat's score. */
export const UNIT = FEATURES + 2;

/**
 * Estimates each seat's chance to win a game as a turn begins, so that a playout need not run to the end.
 * One small network scores every seat, and the scores are shared out as chances.
 */
export class Judge {
  readonly inputs = new Float64Array(MAX_PLAYERS * FEATURES);
  readonly hidden = new Float64Array(MAX_PLAYERS * HIDDEN);
  readonly chances = new Float64Array(MAX_PLAYERS);
  private readonly features = new Features();

  constructor(readonly weights: Float64Array) {}

  /** The next call overwrites the result. */
  chancesIn(game: Game): Float64Array {
    const { chances } = this;
    this.features.read(game, this.inputs);
    let total = 0;
    for (let seat = 0; seat < game.seats.length; seat++)
      total += chances[seat] = game.seats[seat].out ? 0 : Math.exp(this.score(seat));
    for (let seat = 0; seat < game.seats.length; seat++) chances[seat] /= total;
    return chances;
  }

  private score(seat: number): number {
    const { weights, inputs, hidden } = this;
    const first = seat * FEATURES;
    let score = 0;
    for (let unit = 0; unit < HIDDEN; unit++) {
      const row = unit * UNIT;
      let sum = weights[row + FEATURES];
      // A search spends much of its time here. The processor can overlap four products.
      for (let at = row, input = first; at < row + FEATURES; at += 4, input += 4) {
        sum +=
          weights[at] * inputs[input] +
          weights[at + 1] * inputs[input + 1] +
          (weights[at + 2] * inputs[input + 2] + weights[at + 3] * inputs[input + 3]);
      }
      hidden[seat * HIDDEN + unit] = sum > 0 ? sum : 0;
      if (sum > 0) score += sum * weights[row + FEATURES + 1];
    }
    // A deck far from any that it has seen must not overflow the exponential.
    return Math.max(-50, Math.min(50, score));
  }
}
