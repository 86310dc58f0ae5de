import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { skim } from './skim';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function skimming() {
  const shown: number[] = [];
  const { take, stop } = skim(({ step }) => shown.push(step));
  return { shown, stop, take: (step: number, automatic = true) => take({ step, automatic }) };
}

test('of a rush of bots’ screens, the first and then the latest are shown', () => {
  const { shown, take } = skimming();
  for (const step of [1, 2, 3]) take(step);
  expect(shown).toEqual([1]);
  vi.runAllTimers();
  expect(shown).toEqual([1, 3]);
  take(4);
  expect(shown).toEqual([1, 3, 4]);
});

test('a person’s screen is shown at once, and no older one follows it', () => {
  const { shown, take } = skimming();
  take(1);
  take(2);
  take(3, false);
  take(4, false);
  expect(shown).toEqual([1, 3, 4]);
  vi.runAllTimers();
  expect(shown).toEqual([1, 3, 4]);
});

test('nothing is shown once the game is left', () => {
  const { shown, take, stop } = skimming();
  take(1);
  take(2);
  stop();
  vi.runAllTimers();
  expect(shown).toEqual([1]);
});
