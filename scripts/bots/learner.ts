import { FEATURES } from '../../src-main/bots/judge/features';
import { addRow, OUTPUT, UNITS, WEIGHTS, type Judge } from '../../src-main/bots/judge/judge';
import type { Lesson } from './self-play';

const BATCH = 256;
const WARM_UP_STEPS = 200;
const DECAY = 0.01;

/** Moves the judge's weights towards its lessons, with Adam. */
export class Learner {
  private readonly slope = new Float64Array(WEIGHTS);
  private readonly momentum = new Float64Array(WEIGHTS);
  private readonly spread = new Float64Array(WEIGHTS);
  private readonly blame = new Float64Array(UNITS);
  private lessons = 0;

  constructor(private readonly judge: Judge) {}

  /** Adds the slope of the lesson's cross-entropy. */
  learn({ values, target }: Lesson, rate: number): void {
    const { judge, slope, blame } = this;
    judge.forget();
    const error = judge.chanceFor(values) - target;
    for (let unit = 0; unit < UNITS; unit++) {
      const activity = Math.max(0, judge.sums[unit]);
      slope[OUTPUT + unit] += error * activity;
      blame[unit] = activity > 0 ? error * judge.weights[OUTPUT + unit] : 0;
    }
    for (let feature = 0; feature < FEATURES; feature++)
      if (values[feature] !== 0) addRow(slope, feature, values[feature], blame, 0);
    if (++this.lessons % BATCH === 0) this.step(rate * Math.min(1, this.lessons / BATCH / WARM_UP_STEPS));
  }

  private step(rate: number): void {
    const { slope, momentum, spread } = this;
    const { weights } = this.judge;
    for (let at = 0; at < WEIGHTS; at++) {
      momentum[at] += 0.1 * (slope[at] - momentum[at]);
      spread[at] += 0.005 * (slope[at] * slope[at] - spread[at]);
      weights[at] -= rate * (momentum[at] / (Math.sqrt(spread[at]) + 1e-6) + DECAY * weights[at]);
    }
    slope.fill(0);
  }
}
