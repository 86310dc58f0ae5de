import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isCataclysm } from '@shared/game/cards';
import { COLORS, OFFICIAL_SET_SIZES } from '@shared/game/colors';
import { deckSchema } from '@shared/game/deck-schema';
import { STANDARD_DECK } from '@shared/game/standard-deck';
import { DECK_FORMATS } from '@shared/workshop/deck-file';
import { EFFECT_TYPES, EFFECTS, withAmount } from '@shared/game/effects';
import { tidyName, tidyText } from '@shared/workshop/names';
import { english } from '@shared/text/english';
import { readDeckFile, warningsOf } from '../cli/deck-file';
import { checkDeckFile, parseDeck } from './read-deck-file';
import { writeDeck } from './write-deck';

const fixture = (name) => join(import.meta.dirname, 'fixtures', name);
const read = (content) => parseDeck(Buffer.from(content), 'From the file name.csv');
const messages = (content) => read(content).problems.map(({ message }) => english.say(message));

const CSV = readFileSync(fixture('designer.csv'), 'utf8');
const JSON_TEXT = readFileSync(fixture('designer.json'), 'utf8');
const CELLS: string[][] = parse(CSV);
const entry = (name, copies, value, effect) => ({ name, copies, value, effect });
const DESIGNER = {
  name: 'Café deck',
  setSizes: { ...OFFICIAL_SET_SIZES, black: 5 },
  cards: [
    entry('Mana 2', 30, 2, { type: 'mana' }),
    entry('Ruby', 3, 1, { type: 'color', color: 'red', cost: 2 }),
    entry('Ash', 2, 4, { type: 'color', color: 'grey', cost: 4 }),
    entry('Jet', 5, 1, { type: 'color', color: 'black', cost: 1 }),
    entry('Prism', 2, 4, { type: 'wild', cost: 4 }),
    entry('Éclair', 4, 2, { type: 'attack', power: 3, targets: 'all' }),
    entry('Ward of Grey', 1, 2, { type: 'ward', color: 'grey', strength: 2 }),
    entry('Drought', 1, 0, { type: 'drought', mana: 3 }),
    entry('Jester’s gift', 2, 3, {
      type: 'tableOnly',
      kind: 'spell',
      text: 'Swap hands, then say "thanks"; draw €1.',
    }),
  ],
};

test.each(['designer.csv', 'designer.json'])('version 1 opens: %s', async (name) => {
  expect(await readDeckFile(fixture(name))).toEqual(DESIGNER);
});

describe('the same deck comes of', () => {
  const numbers = (spell) => CELLS.map((row) => row.map((cell) => (/^\d+$/.test(cell) ? spell(cell) : cell)));
  const windows1252 = (text) => Buffer.from(text.replace('’', '\x92').replace('€', '\x80'), 'latin1');
  const quoteAll = (cell) => `"${cell.replaceAll('"', '""')}"`;

  test.each(
    Object.entries({
      semicolons: stringify(CELLS, { delimiter: ';' }),
      tabs: stringify(CELLS, { delimiter: '\t' }),
      'a byte-order mark': `\ufeff${CSV}`,
      'UTF-16': Buffer.from(`\ufeff${stringify(CELLS, { delimiter: '\t' })}`, 'utf16le'),
      'UTF-16 with no mark': Buffer.from(CSV, 'utf16le'),
      'big-endian UTF-16': Buffer.from(`\ufeff${CSV}`, 'utf16le').swap16(),
      CRLF: CSV.replaceAll('\n', '\r\n'),
      CR: CSV.replaceAll('\n', '\r'),
      'a title': `sep=,\nMy "best; deck, yet\nName,Bob\n\n${CSV}`,
      'empty rows': CSV.replaceAll('\n', '\n\n,,,\n  \n'),
      'a total, a comment and the header again': `${CSV}# the end\n${CELLS[0].join()}\nTotal,,,50\n`,
      'another column order': stringify(CELLS.map((row) => row.toReversed())),
      'letter case': CSV.replace(/^.*|,[a-z ]+(?=,)/g, (words) => words.toUpperCase()),
      'stray spaces': CELLS.map((row) => row.map((cell) => ` ${quoteAll(`\u00a0${cell} `)} `).join()).join(
        '\n',
      ),
      '2.0': stringify(numbers((number) => `${number}.0`)),
      '2,00': stringify(
        numbers((number) => `${number},00`),
        { delimiter: ';' },
      ),
      '2E+00': stringify(numbers((number) => `${number}E+00`)),
      '◇2': stringify(numbers((number) => `◇${number}`)),
      gray: CSV.replaceAll('grey', 'Gray'),
      'decomposed accents': CSV.normalize('NFD'),
      'JSON in UTF-16': Buffer.from(`\ufeff${JSON_TEXT}`, 'utf16le'),
      'JSON with quoted numbers and gray': JSON_TEXT.replace(/: (\d+)/g, ': "$1.0"').replaceAll(
        'grey',
        'gray',
      ),
    }),
  )('%s', (_form, content) => {
    expect(read(content)).toEqual({ deck: DESIGNER, problems: [], warnings: [] });
  });

  test.each([
    ['Windows-1252', CSV],
    ['Windows-1252, which turns ◇ into ?', stringify(numbers((number) => `?${number}`))],
  ])('%s, with its letters shown', (_form, text) => {
    const { deck, encodings } = read(windows1252(text));
    expect(deck).toEqual(DESIGNER);
    expect(encodings[0].samples).toContain('Éclair');
  });
});

describe('a file as people really save it', () => {
  const cardsIn = async (name) => (await readDeckFile(fixture(name))).cards;

  test('is refused if a filled column has no heading, unless it numbers the rows', async () => {
    const { problems } = await checkDeckFile(fixture('blank-heading.csv'));
    expect(problems).toMatchObject([{ row: 1, column: 'J' }]);
    expect(english.say(problems[0].message)).toContain('no heading, but holds “all”');
    const withFirstColumn = (cell) =>
      stringify(CELLS.map((row, index) => [index ? cell(index) : '', ...row]));
    expect(read(withFirstColumn((index) => index - 1)).deck).toEqual(DESIGNER);
    expect(read(withFirstColumn(() => '')).deck).toEqual(DESIGNER);
    expect(messages(withFirstColumn(() => 2))).toEqual([expect.stringContaining('column “A”')]);
  });

  test.each([
    ['windows-1250.csv', 'Cafe deck', 'Żółć łąka', 'windows-1250'],
    ['windows-1251.csv', 'Cafe deck', 'Рубин', 'windows-1251'],
    ['utf8-one-stray-byte.csv', 'Café deck', 'Ruby', 'utf-8'],
  ] as const)('has its right letters among those offered: %s', async (file, name, card, encoding) => {
    expect(warningsOf(await checkDeckFile(fixture(file))).map(english.say)).toEqual([
      expect.stringContaining(`${encoding} (`),
    ]);
    const { deck } = await checkDeckFile(fixture(file), encoding);
    expect([deck.name, deck.cards[1].name]).toEqual([name, card]);
  });

  test('is read in the encoding that the user chose, with no more questions', async () => {
    const { deck, encodings } = await checkDeckFile(fixture('windows-1251.csv'), 'windows-1253');
    expect([deck.cards[1].name, encodings]).toEqual(['Πσαθν', undefined]);
  });

  test('keeps the line breaks in a card’s text, and warns of a typed \\n', async () => {
    expect((await cardsIn('line-breaks.csv')).map(({ effect }) => effect.text)).toEqual([
      'Choose one:\n- Draw two cards\n- Gain 1 mana',
      'First line\\nSecond line',
    ]);
    expect((await checkDeckFile(fixture('line-breaks.csv'))).warnings.map(english.say)).toEqual([
      expect.stringContaining('“Backslash”'),
    ]);
  });

  test.each(['"Big" Bolt', 'The "Big" Bolt', 'Bolt "Big"', '"Big" and "Bad"', '"Big, bad" Bolt'])(
    'keeps the quotation marks typed in %s',
    (name) => expect(read(CSV.replace('Ruby', ` ${name} `)).deck.cards[1].name).toBe(name),
  );

  test.each([
    [
      'Name,Type\nBolt,attack',
      'The columns “Copies” and “Value” are missing. The header has “Name” and “Type”.',
    ],
    [
      'Mon jeu\nNom;Genre;Nombre;Valeur\nÉclair;attaque;2;1',
      'Row 2, column “Name”: The columns “Name”, “Type”, “Copies” and “Value” are missing. The header has “Nom”, “Genre”',
    ],
    ['Bolt,attack,2,1\nNova,attack,1,1', 'No header row was found.'],
  ])('is told all that its header lacks: %#', (content, message) =>
    expect(messages(content)).toEqual([expect.stringContaining(message)]),
  );
});

test('a short list says only what cannot be worked out', () => {
  const { deck, warnings } = read(`Card,Kind,Qty,◇,Power,Text,Artist
Gray,Colour,2x,4,,,me
Steal,trick,1,3,-,,me
Bolt,attack,6,1,2,,me
Unused,mana,0,1,,,me
Quake,cataclysm,1,,,Everyone stands up.,me`);
  expect(deck).toEqual({
    name: 'From the file name',
    setSizes: OFFICIAL_SET_SIZES,
    cards: [
      entry('Gray', 2, 4, { type: 'color', color: 'grey', cost: 4 }),
      entry('Steal', 1, 3, { type: 'steal' }),
      entry('Bolt', 6, 1, { type: 'attack', power: 2, targets: 'one' }),
      entry('Quake', 1, 0, { type: 'tableOnly', kind: 'cataclysm', text: 'Everyone stands up.' }),
    ],
  });
  expect(warnings.map(english.say)).toEqual(['Not part of a deck, and left out: “Artist”.']);
});

describe('nothing is imported, and the place and cause are named, for', () => {
  test.each([
    ['mana,30,', 'mana,2.5,', 'Row 4, column “Copies”: “2.5” is not a whole number from 0 to 1000.'],
    ['mana,30,', 'mana,-1,', 'Row 4, column “Copies”: “-1” is not a whole number'],
    ['mana,30,', 'mana,1.000,', 'Row 4, column “Copies”: “1.000” could be 1 or 1000.'],
    ['mana,30,', 'mana,,', 'Row 4, column “Copies”: It is empty.'],
    [
      'mana,30,',
      'mana,995,',
      'Row 7, column “Copies”: A deck holds at most 1,000 cards, and this one has 1,015.',
    ],
    ['black,1,5', 'black,1,#N/A', 'Row 7, column “Set size”: “#N/A” is not a whole number'],
    [',red,', ',teal,', 'Row 5, column “Color”: “teal” is not a color.'],
    [',black,', ',red,', 'Row 7, column “Set size”: The set size of Red is “5” here, but row 5 says “3”.'],
    ['Prism,wild', 'Prism,trick', 'Row 8, column “Type”: “trick” does not fit the effect “wild”.'],
    [
      'Prism,wild,wild',
      'Prism,trick,',
      'Row 8, column “Effect”: Say what this card does: steal, swap, usurp, tribute or',
    ],
    [',,,,3,all', ',,7,,3,all', 'Row 9, column “Cost”: “7” means nothing for the effect “attack”.'],
    ['3,all,,', '3,all,,Wins.', 'Row 9, column “Text”: The text comes from the effect “attack”.'],
    [
      '3,all,,',
      '3,all,Tea deck,',
      'Row 9, column “Deck”: The deck’s name is “Tea deck” here, but row 4 says',
    ],
    ['3,all,,', '3,all,,,more', 'Row 9, column “M”: “more” is under no heading.'],
    ['drought,1,0', 'drought,1,2', 'Row 11, column “Value”: A cataclysm is never banked'],
    ['€1."', '€1.', 'Row 12, column L: A quotation mark is never closed.'],
    ['Ruby', 'R'.repeat(41), 'has 41 characters, and the most is 40.'],
    ['Copies', 'Copeis', 'Row 3, column “Copies”: This column is missing.'],
    ['Amount', 'Qty', 'Row 3, column “Qty”: Columns D and I both give the Copies.'],
  ])('%s changed to %s', (from, to, message) => {
    const content = `A title\n\n${CSV.replace(from, to)}`;
    expect(read(content).deck).toBeNull();
    expect(messages(content)).toEqual([expect.stringContaining(message)]);
  });

  test.each([
    ['"power": 3', '"power": 0', 'Card 6, key “effect.power”: “0” is not a whole number from 1 to 99.'],
    ['"power": 3', '"power": [3]', 'Card 6, key “effect.power”: It must be a number or text.'],
    ['"power": 3', '"power": 3, "power": 4', 'The key “power” is given twice, at line'],
    ['"black": 5', '"black": 11', 'key “setSizes.black”: “11” is not a whole number from 1 to 10.'],
    ['"black": 5', '"gray": 5', 'key “setSizes.gray”: Another key already gives this.'],
    ['"version": 1', '"version": 4', 'format version 4, from a newer app'],
    ['arcanum-deck', 'arcanum-games', 'This is not a deck'],
    ['"version": 1,', '"version": 1', 'This is not valid JSON at line 4, column 3'],
  ])('%s changed to %s in JSON', (from, to, message) => {
    expect(messages(JSON_TEXT.replace(from, to))).toEqual([expect.stringContaining(message)]);
  });

  test.each([
    ['', 'The file is empty.'],
    [CELLS[0].join(), 'The file lists no cards.'],
    ['Dear diary', 'No header row was found.'],
    ['%PDF-1.7', 'This is a PDF, not a deck.'],
    [CSV + ' '.repeat(2 ** 20), 'over 1 MB'],
    [CSV + 'x\n'.repeat(5000), 'more than 5,000 rows'],
  ])('a whole file: %#', (content, message) => {
    expect(messages(content)).toEqual([expect.stringContaining(message)]);
  });

  test('a missing file and a folder', async () => {
    await expect(readDeckFile(fixture('none.csv'))).rejects.toThrow('There is no such file.');
    expect(english.say((await checkDeckFile(fixture(''))).problems[0].message)).toContain('folder');
  });
});

test('exported text stays text in a spreadsheet, and comes back as it was', () => {
  const names = ['=1+1', '+2 power', '-x', '@home', '007', '1/2', 'TRUE', 'Mar 1', "'=x"];
  const deck = {
    ...STANDARD_DECK,
    cards: [...names, "'Tis"].map((name) => entry(name, 1, 1, { type: 'mana' })),
  };
  const csv = writeDeck(deck, 'csv');
  expect(
    parse(csv)
      .slice(1)
      .map(([name]) => name),
  ).toEqual([...names.map((name) => `'${name}`), "'Tis"]);
  expect(read(csv).deck).toEqual(deck);
});

const words = (most, tidy = tidyName) =>
  fc
    .string({
      unit: fc.constantFrom(...'a,;"\' =-1é◇😀#/|\n', 'Total', 'none', 'Red'),
      minLength: 1,
      maxLength: 6,
    })
    .map(tidy)
    .filter((text) => text.length > 0 && text.length <= most);
const anyCard = fc
  .tuple(
    words(40),
    fc.constantFrom(...EFFECT_TYPES),
    fc.constantFrom(...COLORS),
    fc.nat(99),
    words(300, tidyText),
  )
  .map(([name, type, color, number, text]) => {
    const { sample, amount } = EFFECTS[type];
    const effect = { ...withAmount(sample, Math.max(amount?.min, Math.min(amount?.max, number))) };
    for (const [key, value] of Object.entries({ color, text, cost: 99 - number }))
      if (key in effect) effect[key] = value;
    return entry(name, 1 + (number % 9), isCataclysm({ effect }) ? 0 : number, effect);
  });
const anyDeck = fc.record({
  name: words(40),
  setSizes: fc.record(Object.fromEntries(COLORS.map((color) => [color, fc.integer({ min: 1, max: 10 })]))),
  cards: fc.array(anyCard, { minLength: 1, maxLength: 8 }),
});

test('a table-only card keeps its meaning when an effect later takes its name', () => {
  const { deck } = read('Name,Type,Copies,Value,Text\nTribute,trick,1,2,Bow.\nUnveiling,cataclysm,1,0,Wave.');
  expect(deck.cards.map(({ effect }) => effect.type)).toEqual(['tableOnly', 'tableOnly']);
});

test.each(DECK_FORMATS)('any deck survives %s', (format) => {
  fc.assert(
    fc.property(anyDeck, (deck) => {
      expect(read(writeDeck(deck, format)).deck).toEqual(deck);
    }),
    { seed: 7, numRuns: 200, examples: [[STANDARD_DECK]] },
  );
});

test('a damaged file gives problems or a deck within the limits, and never throws', () => {
  const damage = fc.tuple(
    fc.constantFrom(CSV, JSON_TEXT),
    fc.nat(1800),
    fc.nat(12),
    fc.string({ maxLength: 3 }),
  );
  fc.assert(
    fc.property(damage, ([text, place, cut, typed]) => {
      const at = place % text.length;
      const { deck, problems } = read(text.slice(0, at) + typed + text.slice(at + cut));
      expect(deck ? deckSchema.safeParse(deck).success : problems.length > 0).toBe(true);
    }),
    { seed: 7, numRuns: 600 },
  );
});
