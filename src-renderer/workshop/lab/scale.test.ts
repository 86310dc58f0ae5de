import { expect, test } from 'vitest';
import { shareScale, TICKS } from './scale';

test('an axis holds every share, ends on a mark, and has three to five marks at whole percents', () => {
  for (let thousandths = 0; thousandths <= 1000; thousandths++) {
    const scale = shareScale(thousandths / 1000);
    const ticks = scale.ticks(TICKS);
    expect(scale(thousandths / 1000)).toBeLessThanOrEqual(1);
    expect([ticks[0], ticks.at(-1)].map(scale)).toEqual([0, 1]);
    expect(ticks.at(-1)).toBeLessThanOrEqual(1);
    expect(ticks.length).toBeOneOf([3, 4, 5]);
    for (const tick of ticks) expect(100 * tick).toBeCloseTo(Math.round(100 * tick));
  }
});
