import { COLORS, type Color } from '@shared/game/colors';
import { Refused } from '@shared/data/refusal';
import { anyOf, msg, type Phrase } from '@shared/text/phrase';
import { FIELDS, SPELLINGS, type Field } from '@shared/workshop/matching';
import { shorten, tidyName } from '@shared/workshop/names';

export type { Field };

const SPELLED = new Map(FIELDS.flatMap((field) => SPELLINGS[field].map((word) => [word, field])));

/** A word without what people vary: letter case, spaces, hyphens and the like. */
export function plain(word: string): string {
  return word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Cf}_\-.:*#'"]/gu, '');
}

export function fieldNamed(heading: string): Field | undefined {
  return SPELLED.get(plain(heading)) ?? SPELLED.get(plain(heading.slice(0, 60).replace(/[([].*/s, '')));
}

/** "tableOnly" as a file spells it: "table only". */
export function spaced(word: string): string {
  return word.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

export function quoted(text: Phrase): Phrase {
  if (typeof text !== 'string') return msg('common.quoted', { text });
  const tidy = tidyName(text);
  return msg('common.quoted', { text: tidy.length > 40 ? `${shorten(tidy, 40)}…` : tidy });
}

export function isBlank(text: string): boolean {
  return /^(|[-–—]+|n\/a)$/i.test(text);
}

const NUMBER = /^(?:[◇◊◆♦♢?+x×] ?)?(\d+(?:[.,]\d+)?(?:e\+?\d+)?)(?: ?[◇◊◆♦♢x×])?$/i;

/** Takes `2`, `2.0`, `2,0`, `2E+00`, `◇2`, `+2` and `×2`, and `?2`, which is what Windows-1252 makes of `◇2`. */
export function wholeNumber(text: string, min: number, max: number): number {
  const written = NUMBER.exec(text.normalize('NFKC'))?.[1] ?? 'nothing';
  const number = Number(written.replace(',', '.'));
  if (/^[1-9][.,]000$/.test(written) && number * 1000 <= max)
    throw new Refused(
      msg('deckFile.cell.thousands', { text: quoted(text), small: number, large: number * 1000 }),
    );
  if (Number.isInteger(number) && number >= min && number <= max) return number;
  throw new Refused(msg('deckFile.cell.number', { text: quoted(text), min, max }));
}

export function oneOf<T extends string>(
  text: string,
  what: 'color' | 'effect' | 'type' | 'target' | 'builtType' | 'tableOnlyType',
  options: readonly T[],
  aliases: Record<string, NoInfer<T>> = {},
): T {
  const found = wordAmong(text, options, aliases);
  if (found) return found;
  throw new Refused(
    msg(`deckFile.cell.not.${what}`, { text: quoted(text), options: anyOf(options.map(spaced)) }),
  );
}

export function wordAmong<T extends string>(
  text: string,
  options: readonly T[],
  aliases: Record<string, NoInfer<T>> = {},
): T | undefined {
  const word = plain(text);
  return Object.hasOwn(aliases, word) ? aliases[word] : options.find((option) => plain(option) === word);
}

export const COLOR_ALIASES: Record<string, Color> = { gray: 'grey' };

export function colorIn(text: string): Color {
  return oneOf(text, 'color', COLORS, COLOR_ALIASES);
}

export function textOfAtMost(text: string, most: number): string {
  if (text.length <= most) return text;
  throw new Refused(msg('deckFile.cell.tooLong', { text: quoted(text), length: text.length, most }));
}
