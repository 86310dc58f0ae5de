import { Refused } from '@shared/data/refusal';
import { msg } from '@shared/text/phrase';

export function wholeNumber(name: string, text: string, min: number, max: number): number {
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new Refused(msg('simulate.mustBeWhole', { name, min, max, given: text }));
}
