import { expect, test } from 'vitest';
import { dayOf, isWithin, tonight } from '@shared/data/days';
import { lastDays, momentOn } from './days';

const at = (time, day = '2026-12-30') => new Date(`${day}T${time}`);
const yesterday = (time) => momentOn(dayOf(lastDays(1, at(time))[0].getTime()), at(time));

test.each(['00:00', '00:44', '05:59', '06:00', '21:30'])(
  'Yesterday, chosen at %s, is that day and its evening',
  (time) => {
    expect(dayOf(yesterday(time))).toBe('2026-12-29');
    expect(isWithin(yesterday(time), tonight(at('21:00', '2026-12-29').getTime()))).toBe(true);
  },
);

test('results logged one after another keep their order, and today is now', () => {
  const moments = ['23:10', '00:44:00', '00:44:05', '03:00'].map(yesterday);
  expect(moments).toEqual([...new Set(moments)].sort());
  expect(momentOn('2026-12-30', at('00:44'))).toBe(at('00:44').getTime());
  expect(momentOn('2026-12-31', at('00:44'))).toBeNull();
});
