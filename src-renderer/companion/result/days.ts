import { dayOf } from '@shared/days';

/** The days before today, latest first, each with a short name: "Yesterday", "Wed 23". */
export function lastDays(howMany: number, now = new Date()): { day: string; name: string }[] {
  return Array.from({ length: howMany }, (_, index) => {
    const date = new Date(now.getFullYear(), now.getMonth(), now.getDate() - index - 1);
    const name = `${date.toLocaleDateString('en', { weekday: 'short' })} ${date.getDate()}`;
    return { day: dayOf(date.getTime()), name: index === 0 ? 'Yesterday' : name };
  });
}

/** That day at this time of day, so that results logged one after another keep their order. Null if it cannot have been played on. */
export function momentOn(day: string, now = new Date()): number | null {
  const [year, month, date] = day.split('-').map(Number);
  const at = new Date(now).setFullYear(year, month - 1, date);
  return at >= 0 && at <= now.getTime() ? at : null;
}
