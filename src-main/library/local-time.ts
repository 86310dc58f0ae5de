/** “2026-11-07 19:05” in this computer's time zone, which spreadsheets read as a date in any language. */
export function localTime(time: number): string {
  const date = new Date(time);
  const [month, day, hour, minute] = [
    date.getMonth() + 1,
    date.getDate(),
    date.getHours(),
    date.getMinutes(),
  ].map((part) => String(part).padStart(2, '0'));
  return `${date.getFullYear()}-${month}-${day} ${hour}:${minute}`;
}
