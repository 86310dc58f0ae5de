import { language, t } from '../app/text';

export function dateInWords(time: number): string {
  return new Date(time).toLocaleDateString(language().dateLocale, { dateStyle: 'medium' });
}

export function clockInWords(time: number): string {
  return new Date(time).toLocaleTimeString(language().dateLocale, { timeStyle: 'short' });
}

/** "42 min", "1 h 5 min", "120 h". */
export function durationInWords(ms: number): string {
  const minutes = Math.round(ms / 60_000);
  if (minutes === 0 && ms > 0) return t('library.duration.underAMinute');
  if (minutes < 60) return t('library.duration.minutes', { minutes });
  const hours = Math.floor(minutes / 60);
  const shown = hours >= 10 || minutes % 60 === 0 ? 'hours' : 'both';
  return t(`library.duration.${shown}`, { hours, minutes: minutes % 60 });
}
