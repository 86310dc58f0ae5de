import { dayOf, midnight, tonight } from '@shared/data/days';

/** The days before today, latest first. */
export function lastDays(howMany: number, now = new Date()): Date[] {
  const today = dayOf(now.getTime());
  return Array.from({ length: howMany }, (_, index) => new Date(midnight(today, -index - 1)));
}

const MINUTE = 60_000;

/**
 * That day at this time of day, so that results logged one after another keep their order. Null if it cannot have
 * been played on. The small hours of a day belong to the evening before it, so they become its last minute instead.
 */
export function momentOn(day: string, now = new Date()): number | null {
  const [year, month, date] = day.split('-').map(Number);
  const at = new Date(now).setFullYear(year, month - 1, date);
  if (!(at >= 0 && at <= now.getTime())) return null;
  const { from = 0, until = 0 } = tonight(at);
  if (day === dayOf(now.getTime()) || day === dayOf(from)) return at;
  const shareOfNight = (at - midnight(day)) / (until - midnight(day));
  return midnight(day, 1) - MINUTE + Math.floor(shareOfNight * MINUTE);
}
