import { FEATURES } from '../../src-main/bots/judge/features';
import { addRow, OUTPUT, UNITS, WEIGHTS, type Judge } from '../../src-main/bots/judge/judge';

const BATCH = 256;
const WARM_UP_STEPS = 200;
const DECAY = 0.01;

/** Two moves, each of which may meet a surprise. */
const MOST_TERMS = 4;

/** A share of a position's chance to win. A finished game has no features, and its `chance` stands. */
export interface Term {
  values: Float64Array | null;
  chance: number;
  share: number;
}

/** The terms should add up to the target. */
export interface Lesson {
  terms: Term[];
  target: number;
}

/** Moves the judge's weights towards its lessons, with Adam. */
export class Learner {
  private readonly slope = new Float64Array(WEIGHTS);
  private readonly momentum = new Float64Array(WEIGHTS);
  private readonly spread = new Float64Array(WEIGHTS);
  private readonly blame = new Float64Array(UNITS);
  private readonly sums = Array.from({ length: MOST_TERMS }, () => new Float64Array(UNITS));
  private lessons = 0;

  constructor(private readonly judge: Judge) {}

  learn({ terms, target }: Lesson, weight: number, rate: number): void {
    const { judge } = this;
    judge.forget();
    let error = -target;
    const sums = terms.map(({ values, chance, share }, at) => {
      error += share * (values ? judge.chanceFor(values) : chance);
      this.sums[at].set(judge.sums);
      return this.sums[at];
    });
    for (const [at, { values, share }] of terms.entries())
      if (values) this.addSlope(values, sums[at], weight * error * share);
    if (++this.lessons % BATCH === 0) this.step(rate * Math.min(1, this.lessons / BATCH / WARM_UP_STEPS));
  }

  /** The slope of the cross-entropy, for a position whose units had those sums. */
  private addSlope(values: Float64Array, sums: Float64Array, error: number): void {
    const { slope, blame } = this;
    for (let unit = 0; unit < UNITS; unit++) {
      const activity = Math.max(0, sums[unit]);
      slope[OUTPUT + unit] += error * activity;
      blame[unit] = activity > 0 ? error * this.judge.weights[OUTPUT + unit] : 0;
    }
    for (let feature = 0; feature < FEATURES; feature++)
      if (values[feature] !== 0) addRow(slope, feature, values[feature], blame, 0);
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
