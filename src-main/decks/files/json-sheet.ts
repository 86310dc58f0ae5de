import { DECK_LIMITS } from '@shared/game/cards';
import type { SetSizes } from '@shared/game/colors';
import { isFields } from '@shared/data/changes';
import { Refused } from '@shared/data/refusal';
import { msg, type Phrase } from '@shared/text/phrase';
import { JSON_FORMAT } from '@shared/workshop/deck-file';
import { shorten, tidyName } from '@shared/workshop/names';
import { setSizeIn, type Sheet } from './assemble';
import { colorIn, fieldNamed, plain, quoted, type Field } from './fields';
import { picturesIn } from './pictures';
import { Row } from './row';

/** Keys that mean something else inside an effect than as a heading. */
const IN_EFFECT = new Map<string, Field>([
  ['type', 'effect'],
  ['mana', 'amount'],
  ['colors', 'color'],
]);

function placeOf(text: string, position: number): { line: number; column: number } {
  const lines = text.slice(0, position).split('\n');
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

/** `JSON.parse` would quietly keep the last of two values for one key. */
function refuseRepeatedKeys(text: string): void {
  const open: Set<string>[] = [];
  for (const { 0: token, 1: key, 2: colon, index } of text.matchAll(
    /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}]/g,
  )) {
    if (token === '{') open.push(new Set());
    else if (token === '}') open.pop();
    else if (colon) {
      const name: string = JSON.parse(key);
      if (open.at(-1)?.has(plain(name)))
        throw new Refused(msg('deckFile.json.twice', { key: quoted(name), ...placeOf(text, index) }));
      open.at(-1)?.add(plain(name));
    }
  }
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const [, cause, position] = /^(.*?)(?: in JSON)? at position (\d+)/s.exec(message) ?? [];
    // The parser's own words, which are English in every language.
    const detail = tidyName(cause ?? message.replace(/ is not valid JSON$/, ''));
    if (!position) throw new Refused(msg('deckFile.json.invalid', { detail }));
    throw new Refused(msg('deckFile.json.invalidAt', { detail, ...placeOf(text, Number(position)) }));
  }
}

function put(row: Row, field: Field, key: string, value: unknown): void {
  const column = shorten(key, 60);
  if (row.has(field)) row.faultAt(column, msg('deckFile.json.sameKey'));
  else if ((field === 'steps' || field === 'color') && Array.isArray(value))
    row.set(field, { text: JSON.stringify(value), column });
  else if (typeof value === 'object' && value !== null) row.faultAt(column, msg('deckFile.json.notPlain'));
  else row.set(field, { text: String(value ?? ''), column });
}

function cardRow(card: unknown, index: number, ignored: Phrase[]): Row {
  const row = new Row('card', index + 1);
  if (!isFields(card)) {
    row.faultAt('cards', msg('deckFile.json.notCard'));
    return row;
  }
  const add = (field: Field | undefined, key: string, value: unknown): unknown =>
    field ? put(row, field, key, value) : ignored.push(key);
  for (const [key, value] of Object.entries(card)) {
    if (fieldNamed(key) !== 'effect' || !isFields(value)) add(fieldNamed(key), key, value);
    else
      for (const [inner, given] of Object.entries(value))
        add(IN_EFFECT.get(plain(inner)) ?? fieldNamed(inner), `${key}.${inner}`, given);
  }
  return row;
}

function setSizesIn(given: unknown, head: Row): Partial<SetSizes> {
  const sizes: Partial<SetSizes> = {};
  if (!isFields(given)) head.faultAt('setSizes', msg('deckFile.json.setSizes'));
  for (const [key, size] of Object.entries(isFields(given) ? given : {})) {
    head.attempt(`setSizes.${shorten(key, 40)}`, () => {
      if (colorIn(key) in sizes) throw new Refused(msg('deckFile.json.sameKey'));
      if (typeof size === 'object') throw new Refused(msg('deckFile.json.notNumber'));
      sizes[colorIn(key)] = setSizeIn(String(size).trim());
    });
  }
  return sizes;
}

export function jsonSheet(text: string): Sheet {
  const file = parsed(text);
  refuseRepeatedKeys(text);
  const entries = Object.entries(isFields(file) ? file : { cards: file });
  const {
    format,
    version,
    name,
    setsizes,
    cards,
    pictures: given,
    ...rest
  } = Object.fromEntries(entries.map(([key, value]) => [plain(key), value]));
  if (format !== undefined && (typeof format !== 'string' || plain(format) !== plain(JSON_FORMAT)))
    throw new Refused(msg('deckFile.json.format', { format: JSON_FORMAT }));

  const row = new Row('deck');
  put(row, 'version', 'version', version);
  put(row, 'deck', 'name', name);
  const head = { row, setSizes: setSizesIn(setsizes ?? {}, row) };
  const pictures = picturesIn(given, row);
  if (given && pictures.size === 0 && row.problems.length === 0) rest.pictures = given;
  const ignored = entries.map(([key]) => key).filter((key) => Object.hasOwn(rest, plain(key)));
  if (!Array.isArray(cards)) row.faultAt('cards', msg('deckFile.json.noCards'));
  else if (cards.length > DECK_LIMITS.cards)
    row.faultAt('cards', msg('deckFile.tooManyCards', { most: DECK_LIMITS.cards }));
  else return { head, pictures, ignored, rows: cards.map((card, index) => cardRow(card, index, ignored)) };
  return { head, ignored, rows: [] };
}
