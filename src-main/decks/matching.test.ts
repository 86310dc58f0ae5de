import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SAMPLE_DECK } from '@shared/game/sample-deck';
import { STANDARD_DECK } from '@shared/game/standard-deck';
import { english } from '@shared/text/english';
import { matchingOf } from '../cli/matching';
import { openStore } from '../store/store';
import { importDeck } from './import-deck';
import { parseDeck } from './read-deck-file';
import { writeDeck } from './write-deck';

const OTHER = readFileSync(join(import.meta.dirname, 'fixtures/other-tool.csv'), 'utf8');
const read = (text, flags = {}) =>
  parseDeck(Buffer.from(text), 'Deck.csv', undefined, matchingOf({ match: true, ...flags }));
const fieldsOf = (text) =>
  read(text)
    .survey.columns.map(({ field }) => field ?? '-')
    .join(' ');
const own = (kind, text) => ({ type: 'tableOnly', kind, text });

test('another tool’s sheet is offered for matching, and gives its cards once a type is set right', async () => {
  const store = openStore(':memory:');
  const source = { name: 'Other.csv', bytes: Buffer.from(OTHER) };
  const { saved, unmatched } = await importDeck(store, source);
  expect([saved, unmatched.isForeign]).toEqual([null, true]);
  expect(unmatched.preview.types.map(({ word, kind }) => `${word}=${kind}`).join()).toBe(
    'Resource=mana,Gem=spell,Weapon=attack,Sorcery – Arcane=spell,Instant=reaction',
  );

  const done = await importDeck(store, { ...source, matching: { columns: [], types: [['gem', 'color']] } });
  expect(
    done.saved.deck.cards.map(({ name, copies, value, effect }) => [name, copies, value, effect]),
  ).toEqual([
    ['Spark of mana', 24, 2, { type: 'mana' }],
    ['Ruby', 4, 2, { type: 'color', color: 'red', cost: 2 }],
    ['Sapphire', 4, 2, { type: 'color', color: 'blue', cost: 2 }],
    ['Emerald', 4, 3, { type: 'color', color: 'green', cost: 3 }],
    ['Fireball', 3, 1, { type: 'attack', power: 3, targets: 'one' }],
    ['Old switcheroo', 2, 3, own('spell', 'Swap hands with a player, then draw a card.')],
    ['Not today', 1, 1, own('reaction', 'Cancel a sorcery.')],
  ]);
  expect(done.warnings.map(english.say)).toEqual([
    'Kept in their own words, as table-only cards: 2 rows.',
    'With no number of copies, and given one copy: 1 row.',
    '“Effect” is left out where the effect has no use for it: “Spark of mana”.',
    '“Colour” is left out where the effect has no use for it: “Fireball”.',
    'Not part of a deck, and left out: “ID”, “Flavor” and “Image”.',
  ]);
});

test.each([
  ['Name,Qty\nBasilisk,3', 'name copies'],
  ['quantity,name,Description\n2,Zap,"One, two, three, four"', 'copies name text'],
  ['Titel;Anzahl;Typ;Kosten\nMana;4;Color;1', 'name copies type value'],
  ['[title]\t[count]\t[rules]\nZap\t2\tHit.', 'name copies text'],
  ['Number,Title,Name,Amount\n1,a,A,2\n2,b,B,2\n3,c,C,1', '- - name copies'],
  ['Foo,Bar,Baz\nDeck,4,Color', '- - -'],
])('the columns of %j are guessed', (text, fields) => {
  expect(fieldsOf(text)).toBe(fields);
});

test('a choice goes before a guess, and what cannot be read is still refused with its place', () => {
  expect(read(OTHER, { column: ['image=name'] }).deck.cards[0].name).toBe('art/spark.png');
  const messages = (text, flags) => read(text, flags).problems.map(({ message }) => english.say(message));
  expect(messages(OTHER, { column: ['Title=none'] })).toEqual(['Say which column is the Name.']);
  expect(messages(OTHER, { column: ['Titel=name'] })[0]).toMatch(/^There is no column “Titel”/);
  expect(messages(OTHER, { column: ['ID=name', 'Title=name'] })[0]).toMatch(/Columns A and B both/);
  expect(messages(OTHER.replace('Weapon,1', 'Weapon,2R'))).toEqual([
    'Row 6, column “Cost”: “2R” is not a whole number from 0 to 99.',
  ]);
  expect(() => matchingOf({ type: ['Gem'] })).toThrow('--type takes');
});

test('our own files are the same deck when matched, and one with a slip is not taken for another tool’s', async () => {
  const csv = writeDeck(STANDARD_DECK, 'csv');
  expect(read(csv)).toMatchObject({ deck: STANDARD_DECK, warnings: [] });
  expect(read(writeDeck(SAMPLE_DECK, 'csv'))).toMatchObject({ deck: SAMPLE_DECK, warnings: [] });
  const offer = async (text) =>
    (await importDeck(openStore(':memory:'), { name: 'a', bytes: Buffer.from(text) })).unmatched;
  expect((await offer(csv.replace(',red,', ',teal,'))).isForeign).toBe(false);
  expect(await offer('{"cards": 1}')).toBeNull();
});

test('another tool’s card whose words read as steps becomes a built card', () => {
  const { deck, warnings } = read(
    'Title,Qty,Cost,Description\nStudy,2,1,Draw two cards.\nJest,1,1,All sing.',
  );
  expect(deck.cards.map(({ effect }) => effect)).toEqual([
    { type: 'built', kind: 'spell', steps: [{ does: 'draw', who: 'you', amount: 2 }] },
    own('spell', 'All sing.'),
  ]);
  expect(english.say(warnings[0])).toBe('Read as steps, and made built cards: 1 row.');
});
