import { english } from '@shared/text/english';

/** A copy of the value in which every phrase is put into English. */
export function inEnglish(value) {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(inEnglish);
  if (['key', 'key,facts', 'join,items'].includes(Object.keys(value).join())) return english.say(value);
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, inEnglish(field)]));
}
