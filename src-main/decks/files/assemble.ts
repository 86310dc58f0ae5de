import { DECK_LIMITS, type DeckEntry } from '@shared/game/cards';
import { OFFICIAL_SET_SIZES, type Color, type SetSizes } from '@shared/game/colors';
import { Refused } from '@shared/data/refusal';
import { colorName } from '@shared/text/names';
import { list, msg, type Phrase } from '@shared/text/phrase';
import { DECK_FORMAT_VERSION, FILE_LIMITS, type DeckReading } from '@shared/workshop/deck-file';
import type { FileProblem } from '@shared/workshop/file-problem';
import type { Survey } from '@shared/workshop/matching';
import { deckSize } from '@shared/workshop/saved-deck';
import type { Picture } from '../../files/picture';
import { quoted, textOfAtMost, wholeNumber } from './fields';
import { pictureOf, type NamedPictures } from './pictures';
import { leftOvers, readCard, refuseLeftOvers } from './read-card';
import type { Row } from './row';

/** A file taken apart, before any of it is understood. */
export interface Sheet {
  rows: Row[];
  /** What a JSON file says outside its cards. */
  head?: { row: Row; setSizes: Partial<SetSizes> };
  pictures?: NamedPictures;
  /** Headings or keys that mean nothing here. */
  ignored: Phrase[];
  /** Only for a sheet whose columns were matched: what was filled in. Cells that its cards have no use for are then left out. */
  assumptions?: Phrase[];
}

/** With the pictures that the file holds, if any, and how its columns were matched, if they were. */
export type Reading = DeckReading & { pictures?: Picture[]; survey?: Survey };

/** A fact about the whole deck that several rows may state, as long as they agree. */
class DeckFact<T> {
  first?: { value: T; row: Row };

  constructor(private readonly what: Phrase) {}

  state(value: T, row: Row): T {
    this.first ??= { value, row };
    if (this.first.value === value) return value;
    const [here, there] = [value, this.first.value].map((each) => quoted(String(each)));
    const { place, number } = this.first.row;
    throw new Refused(msg('deckFile.fact.differs', { what: this.what, here, there, place, number }));
  }
}

export function setSizeIn(text: string): number {
  return wholeNumber(text, 1, DECK_LIMITS.setSize);
}

function checkVersion(row: Row): void {
  const version = row.take('version', (text) => wholeNumber(text, 1, 999)) ?? DECK_FORMAT_VERSION;
  if (version > DECK_FORMAT_VERSION) throw new Refused(msg('deckFile.newer', { version }));
}

function setSizesIn(read: Map<Row, DeckEntry>, head: Sheet['head']): SetSizes {
  const sizes = { ...OFFICIAL_SET_SIZES, ...head?.setSizes };
  const stated = new Map<Color, DeckFact<number>>();
  for (const [row, { effect }] of read) {
    if (effect.type !== 'color' && effect.type !== 'ward') continue;
    const { color } = effect;
    const size =
      stated.get(color) ?? new DeckFact<number>(msg('deckFile.fact.setSize', { color: colorName(color) }));
    stated.set(color, size);
    if (head?.setSizes[color]) size.state(head.setSizes[color], head.row);
    sizes[color] = row.take('setSize', (text) => size.state(setSizeIn(text), row)) ?? sizes[color];
  }
  return sizes;
}

function refuseTooMany(read: Map<Row, DeckEntry>): void {
  let total = 0;
  const over = [...read].find(([, { copies }]) => (total += copies) > DECK_LIMITS.cards);
  const size = deckSize({ cards: [...read.values()] });
  over?.[0].fault('copies', msg('deckFile.tooManyCopies', { most: DECK_LIMITS.cards, size }));
}

function few(words: Phrase[]): Phrase {
  const named = words.map(quoted);
  return list(named.length > 6 ? [...named.slice(0, 5), msg('deckFile.warning.others')] : named);
}

function idleCells(read: Map<Row, DeckEntry>, setSizes: SetSizes): Phrase[] {
  const names = new Map<string, string[]>();
  for (const [row, card] of read)
    for (const column of leftOvers(row, card, setSizes).map((field) => row.columnOf(field)))
      names.set(column, [...(names.get(column) ?? []), card.name]);
  return [...names].map(([column, cards]) =>
    msg('deckFile.warning.unused', { column: quoted(column), cards: few(cards) }),
  );
}

function warningsFor(cards: DeckEntry[], ignored: Phrase[]): Phrase[] {
  const names = cards.map(({ name }) => name);
  const repeated = new Set(names.filter((name, index) => names.indexOf(name) < index));
  const escapes = cards.flatMap(({ name, effect }) =>
    'text' in effect && effect.text.includes('\\n') ? name : [],
  );
  const leftOut = new Map(ignored.map((heading) => [JSON.stringify(heading), heading]));
  const found = { ignored: [...leftOut.values()], repeated: [...repeated], escapes };
  return (['ignored', 'repeated', 'escapes'] as const)
    .filter((warning) => found[warning].length > 0)
    .map((warning) => msg(`deckFile.warning.${warning}`, { names: few(found[warning]) }));
}

function firstFew(problems: FileProblem[]): FileProblem[] {
  const more = problems.length - FILE_LIMITS.problems;
  return more > 1
    ? [...problems.slice(0, FILE_LIMITS.problems), { message: msg('deckFile.moreProblems', { more }) }]
    : problems;
}

/** Both formats end here, so that they forgive and refuse the same things. */
export function assemble(
  { rows, head, pictures = new Map(), ignored, assumptions }: Sheet,
  fallbackName: string,
): Reading {
  const all = head ? [head.row, ...rows] : rows;
  all.forEach(checkVersion);
  const read = new Map<Row, DeckEntry>();
  for (const row of rows.filter(({ problems }) => problems.length === 0)) {
    const card = readCard(row);
    const picture = pictureOf(row, pictures, ignored);
    if (card) read.set(row, picture ? { ...card, picture } : card);
  }
  const name = new DeckFact<string>(msg('deckFile.fact.name'));
  for (const row of all) row.take('deck', (text) => name.state(textOfAtMost(text, DECK_LIMITS.name), row));
  const setSizes = setSizesIn(read, head);
  if (!assumptions) for (const [row, card] of read) refuseLeftOvers(row, card, setSizes, ignored);
  refuseTooMany(read);

  const problems = all.flatMap((row) => row.problems);
  if (problems.length > 0)
    return { deck: null, problems: firstFew(problems), warnings: warningsFor([], ignored) };
  const cards = [...read.values()].filter(({ copies }) => copies > 0);
  const deck = { name: name.first?.value ?? fallbackName, setSizes, cards };
  const notes = assumptions ? [...assumptions, ...idleCells(read, setSizes)] : [];
  const reading = { deck, warnings: [...notes, ...warningsFor(cards, ignored)] };
  return { ...reading, problems: [], ...(pictures.size > 0 && { pictures: [...pictures.values()] }) };
}
