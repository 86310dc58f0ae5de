import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cardText } from '@shared/text/card-text';
import { partsText } from '@shared/text/parts/part-text';
import { SAMPLE_CARDS, SAMPLE_DECK } from '@shared/game/sample-deck';
import { STANDARD_DECK } from '@shared/game/standard-deck';
import { english } from '@shared/text/english';
import { anyBuiltDeck } from '../engine/testing/built-cards';
import { parseDeck } from './read-deck-file';
import { writeDeck } from './write-deck';

const read = (text) => parseDeck(Buffer.from(text), 'Deck');
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const csv = (...rows) => read(['Name,Type,Copies,Value,Steps', ...rows].join('\n'));
const json = (effect) => read(JSON.stringify([{ name: 'It', copies: 1, value: 1, effect }]));

test.each(['json', 'csv'])('built cards come back whole from %s', (format) => {
  for (const deck of [SAMPLE_DECK, ...fc.sample(anyBuiltDeck, { seed: 2, numRuns: 20 })])
    expect(read(writeDeck(deck, format))).toEqual({ deck, problems: [], warnings: [] });
});

test('every deck is written as version 3, and one of version 2 opens', () => {
  expect([STANDARD_DECK, SAMPLE_DECK].map((deck) => JSON.parse(writeDeck(deck, 'json')).version)).toEqual([
    3, 3,
  ]);
  const { deck } = read(fixture('version-2.json'));
  expect(deck.cards.slice(0, 10).map(({ effect }) => effect)).toEqual(
    SAMPLE_CARDS.map(({ effect }) => effect),
  );
});

test('version 3 opens, and so does a sheet with the same cards as a designer would type them', () => {
  const { deck } = read(fixture('version-3.json'));
  expect(deck.cards.map((card) => english.say(cardText(card, deck.setSizes)))).toEqual([
    'Swap hands with an opponent.',
    'Everyone pays you ◇1 if they have a set-up ward.',
    'Return a color from the discard pile to the partition zone.',
    'Attack one opponent with power 3, +1 for each of your cards of one color. If they ward, draw a card.',
    'Capture for ◇3. Stands in for Red or Blue.',
  ]);
  expect(read(fixture('conditions.csv')).deck.cards).toEqual(deck.cards);
  expect(read(fixture('attack-with-steps.csv')).deck.cards[0].effect.steps).toHaveLength(1);
});

test('steps are typed as sentences, in a spreadsheet or in JSON', () => {
  const { effect } = SAMPLE_CARDS.find(({ name }) => name === 'Riposte');
  const typed = csv('It,reaction,1,1,"stop a trick played on you, then draw 1"');
  const listed = json({
    type: 'built',
    kind: 'reaction',
    steps: ['Stop a trick played on you', effect.steps[1]],
  });
  expect([typed, listed].map(({ deck }) => deck.cards[0].effect)).toEqual([effect, effect]);
});

test.each([
  [
    csv('It,trick,1,1,Each opponent pay me 2'),
    /Row 2, column “Steps”.*Not understood: “me”. The nearest is “Each opponent pays you ◇1.”/,
  ],
  [csv('It,defense,1,1,Draw 2'), /column “Type”.*Use trick, spell/],
  [csv('It,trick,1,1,"If they ward, draw 1"'), /Only an attack’s steps/],
  [json({ type: 'attack', power: 1, steps: ['Unblockable'] }), /Not understood: “unblockable”/],
  [json({ type: 'attack', power: 1, steps: [{ does: 'swap', who: 'opponent' }] }), /cannot trade/],
  [json({ type: 'wild', cost: 1, colors: ['red', 'red'] }), /two different ones/],
  [json({ type: 'wild', cost: 1, colors: ['red', 'blue', 'green'] }), /two different ones/],
  [json({ type: 'wild', cost: 1, color: 'red or pink' }), /“pink” is not a color/],
  [csv('It,cataclysm,1,0,An opponent skips their next turn'), /aimed at nobody/],
  [csv('It,trick,1,1,[1'), /is not a step/],
  [json({ type: 'built', kind: 'trick' }), /needs its steps/],
  [json({ type: 'built', kind: 'trick', steps: [] }), /needs a step/],
  [json({ type: 'built', kind: 'trick', steps: [{ does: 'win' }] }), /Step 1 has a key or a value/],
  [
    json({ type: 'built', kind: 'trick', steps: [{ does: 'pay', who: 'you', toYou: true, amount: 1 }] }),
    /cannot pay yourself/,
  ],
])('a card that makes no sense is refused with its cause (%#)', ({ deck, problems }, cause) => {
  expect([deck, english.say(problems[0].message)]).toEqual([null, expect.stringMatching(cause)]);
});

test('steps about other players are about them', () => {
  expect(
    read(fixture('steps-about-others.csv')).deck.cards.map(({ effect }) =>
      english.say(partsText(effect.steps)),
    ),
  ).toEqual([
    'The next player skips their next turn.',
    'An opponent pays you ◇2. That opponent skips their next turn.',
    'Each opponent draws 2 cards. Each opponent discards a card from their hand.',
    'Look at an opponent’s hand. That opponent discards a card from their hand.',
    'The next player loses ◇3.',
  ]);
});

test.each([
  'Name,Type,Copies,Value,Power,Steps\nAmplify,enhancement,2,2,3,Unblockable',
  'Name,Type,Copies,Value,Steps\nSteal,trick,2,2,Only if they have no ward',
  'Name,Type,Copies,Value,Steps\nRed,color,2,2,"When captured, draw 1"',
])('steps on a card that cannot carry them out are a problem, with matched columns too (%#)', (text) => {
  for (const matching of [undefined, { columns: [], types: [] }]) {
    const { deck, problems } = parseDeck(Buffer.from(text), 'Deck', undefined, matching);
    expect([deck, english.say(problems[0].message)]).toEqual([
      null,
      expect.stringMatching(/“Steps”.*takes no steps/),
    ]);
  }
});

test('another tool’s attack whose text does more has steps, or else is a table-only card', () => {
  const text =
    'Name,Type,Power,Text\nFeint,attack,3,"If they ward, draw a card"\nJab,attack,3,Hit an opponent\nJape,attack,3,Draw a moustache';
  const { deck } = parseDeck(Buffer.from(text), 'Deck', undefined, { columns: [], types: [] });
  expect(deck.cards.map(({ effect }) => effect.steps ?? effect.type)).toEqual([
    [{ does: 'draw', who: 'you', amount: 1, onlyIf: 'warded' }],
    'attack',
    'tableOnly',
  ]);
});

test('an older sheet with notes under Steps or Plays gives the cards that it always did', () => {
  const rows = [
    'Steal,trick,1,3,,Test twice,4',
    'Jest,spell,1,1,All sing.,Needs art,',
    'Mana 2,mana,9,2,,done,',
  ];
  const { deck, warnings } = read(['Name,Type,Copies,Value,Text,Steps,Plays', ...rows].join('\n'));
  expect(deck.cards.map(({ effect }) => effect.type)).toEqual(['steal', 'tableOnly', 'mana']);
  expect(warnings.map(english.say)).toEqual([
    expect.stringContaining('left out: “Steps of Steal”, “Plays of Steal”'),
  ]);
});
