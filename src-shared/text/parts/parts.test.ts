import { expect, test } from 'vitest';
import { OFFICIAL_SET_SIZES } from '../../game/colors';
import { effectSchema } from '../../game/deck-schema';
import { BUILT_KINDS, everyForm, rangeOf, whyUnbuildable } from '../../game/effects/grammar';
import { fieldOf, optionsFor, PART_FIELDS, partsAs, withField } from '../../game/effects/part-edits';
import { partSchema } from '../../game/effects/part-schema';
import { SAMPLE_CARDS } from '../../game/sample-deck';
import { cardText } from '../card-text';
import { english } from '../english';
import { builtText, partsText, partText } from './part-text';
import { readParts, unreadInWords } from './read-parts';

const { say } = english;
const sentenceOf = (part, isNamed?) => say(partText(part, isNamed));

const PRINTED = [
  "Take one mana card of your choice from an opponent's pool.",
  'Each opponent pays you ◇2.',
  "Look at an opponent's hand; they discard a card of your choice.",
  'Everyone passes a card from their hand to the left.',
  'Draw a card for each complete set that your opponents have.',
  'Stop a trick played against you, and draw a card.',
  'Take a color from the partition zone without paying.',
  'You have two more plays this turn.',
  'When drawn: whoever has the most mana loses half of it.',
  'An opponent skips their next turn.',
];

test('the sample cards are read from their printed words, and from their own text', () => {
  const steps = SAMPLE_CARDS.map(({ effect }) => effect.steps);
  expect(PRINTED.map(readParts)).toEqual(steps);
  expect(SAMPLE_CARDS.map((card) => readParts(say(cardText(card, OFFICIAL_SET_SIZES))))).toEqual(steps);
});

test('every step has its own sentence, which reads back as that step', () => {
  expect(everyForm().length).toBeGreaterThan(500);
  for (const form of everyForm())
    for (const part of [form, ...(rangeOf(form) ?? []).map((amount) => ({ ...form, amount }))]) {
      expect([sentenceOf(part), readParts(sentenceOf(part, true))]).toEqual([sentenceOf(part), [part]]);
      expect(partSchema.parse(part)).toEqual(part);
    }
});

test.each([
  ['Each opponent discards 2 cards', 'Each opponent discards 2 cards from their hand.'],
  ['Everyone pays ◇2', 'Everyone loses ◇2.'],
  ['draw 2', 'Draw 2 cards.'],
  ['Opponents draw a card', 'Each opponent draws a card.'],
  ['All opponents draw 2 and lose 1', 'Each opponent draws 2 cards. Each opponent loses ◇1.'],
  ['Everyone must draw 1. Then lose 2', 'Everyone draws a card. Everyone loses ◇2.'],
  ['Everyone draws 1. Then draw 2', 'Everyone draws a card. Draw 2 cards.'],
  ['Everyone draws 1 and you draw 2', 'Everyone draws a card. Draw 2 cards.'],
  ['The player to your right pays 2 to you', 'The previous player pays you ◇2.'],
  [
    'The next player draws 1. Look at their hand',
    'The next player draws a card. Look at the next player’s hand.',
  ],
  [
    'The next player draws 1. That opponent loses 2',
    'The next player draws a card. The next player loses ◇2.',
  ],
  [
    'Give each opponent a card. They lose 1',
    'Give each opponent a card from your hand. Each opponent loses ◇1.',
  ],
  [
    'Stop a spell played on you; that player loses 2',
    'Stop a spell played against you. An opponent loses ◇2.',
  ],
  [
    'Look at an opponent’s hand. They discard a card of your choice',
    'Look at an opponent’s hand; they discard a card of your choice.',
  ],
  ['EVERY OPPONENT PAYS YOU 3 MANA', 'Each opponent pays you ◇3.'],
  ['each opponent pays you ?2', 'Each opponent pays you ◇2.'],
  ['Gain a play', 'You have one more play this turn.'],
  ['one opponent discards two cards from their hand', 'An opponent discards 2 cards from their hand.'],
  ['Take 2 mana cards from an opponent’s pool', 'Take 2 mana cards of your choice from an opponent’s pool.'],
  ['All players discard a loose colour', 'Everyone discards a loose color of their choice.'],
  [
    'You lose 2 mana, then draw 3 cards\nGain 1 play',
    'Lose ◇2. Draw 3 cards. You have one more play this turn.',
  ],
])('“%s” is read', (typed, meant) => {
  expect(
    readParts(typed)
      .map((part) => sentenceOf(part))
      .join(' '),
  ).toBe(meant);
});

test.each([
  ['You pay each opponent 2', /pay/],
  ['Draw 2 or 3 cards', /^Draw/],
  ['Draw 2.5 cards', /^Draw/],
  ['An opponent discards a card from your hand', /iscard/],
  ['Each opponent discards 2 mana', /discards/],
  ['Everyone loses a card', /loses/],
  ['Do not draw a card', /^Draw/],
  ['An opponent skips 2 turns', /skips their next turn/],
  ['Everyone swaps hands', /^Swap hands with/],
])('“%s” is not guessed at', (typed, nearest) => {
  const read = readParts(`Draw a card. ${typed}.`);
  expect([read.unread, sentenceOf(read.nearest)]).toEqual([typed, expect.stringMatching(nearest)]);
});

test.each([
  ['Draw a card and sing loudly', ['sing', 'loudly']],
  ['They discard a card', ['they']],
  ['Skip their turn', ['their']],
  ['A player discards a card', ['player']],
  ['Players draw a card', ['players']],
  ['Another opponent draws a card', ['another']],
  ['Draw 2+ cards', ['+']],
  ['Draw ½ a card', ['⁄']],
  ['Draw 2 🂠', ['🂠']],
  ['Whoever has the most mana loses 3, and they draw a card', ['they']],
  // Each word is known, and together they are no step.
  ['Discard your hand', []],
  ['Each opponent discards their hand', []],
  ['Draw cards', []],
  ['Draw', []],
  ['Draw 1 2', []],
  ['Draw a card from the partition zone', []],
  ['Draw a played card', []],
  ['Take a mana card to an opponent’s pool', []],
  ['Give an opponent 2', []],
  ['Whoever has the most mana loses 3 and draws a card', []],
  ['An opponent discards a card and draw a card', []],
  ['Look at an opponent’s hand and discards a card', []],
  ['An opponent draws a card and gains a play', []],
  [`${`draw 1${','.repeat(140)} `.repeat(4)}sing`, ['sing']],
])('“%s” is refused, with the words that were not understood', (typed, unknown) => {
  expect(readParts(typed)).toMatchObject({ unread: typed, unknown });
});

test('a refusal names the words and the nearest step, or asks who is meant', () => {
  expect(say(unreadInWords(readParts('Draw 2 shiny cards')))).toBe(
    '“Draw 2 shiny cards” is not a step. Not understood: “shiny”. The nearest is “Draw a card.”',
  );
  expect(say(unreadInWords(readParts('Everyone draws 1 and discard 1')))).toContain('Say who does each part');
});

test('after “When drawn:” every part begins in lower case, and a card says “that opponent” the second time', () => {
  for (const form of everyForm().filter(({ does }) => does !== 'stop')) {
    const text = sentenceOf(form);
    expect(say(builtText({ kind: 'cataclysm', steps: [form, form] }))).toBe(
      `When drawn: ${text[0].toLowerCase()}${text.slice(1)} ${text.replace(/An opponent/, 'That opponent').replace(/an opponent/, 'that opponent')}`,
    );
  }
});

test('any two steps read back from their card’s text', () => {
  const forms = everyForm();
  for (const [at, first] of forms.entries()) {
    const steps = [first, forms[(at * 37 + 11) % forms.length]];
    expect(readParts(say(partsText(steps)))).toEqual(steps);
  }
});

test.each([
  ['trick', '', /needs a step/],
  ['trick', 'Draw 1. Draw 1. Draw 1. Draw 1. Draw 1.', /4 (steps|items)/],
  ['trick', 'Draw 11', /from 1 to 10/],
  ['trick', 'Draw -1', /from 1 to 10/],
  ['trick', 'Stop a trick played against you', /Only the first step of a reaction/],
  ['reaction', 'Draw 1', /begins by stopping/],
  ['reaction', 'Stop a trick played against you. Gain a play', /^Step 2: .*another’s turn/],
  ['cataclysm', 'An opponent draws a card', /aimed at nobody/],
  ['spell', 'Draw 1. Trade a loose color for one of an opponent’s', /first step/],
])('a %s that says “%s” is refused with its cause', (kind, text, cause) => {
  const { error } = effectSchema.safeParse({ type: 'built', kind, steps: readParts(text) });
  expect(error.issues.map(({ message, params }) => (params ? say(params.why) : message))).toContainEqual(
    expect.stringMatching(cause),
  );
});

test('whatever the editor offers makes a card, and has what was chosen', () => {
  for (const kind of BUILT_KINDS) {
    let steps = partsAs(kind, [everyForm()[0]]);
    for (let turn = 0; turn < 150; turn++) {
      const [at, field] = [turn % steps.length, PART_FIELDS[turn % PART_FIELDS.length]];
      const options = optionsFor(kind, at, steps[at], field);
      expect(options).toContain(fieldOf(steps[at], field));
      const value = options[(turn * 31 + (turn >> 3)) % options.length];
      steps = steps.with(at, withField(kind, at, steps[at], field, value));
      expect([fieldOf(steps[at], field), whyUnbuildable({ kind, steps })]).toEqual([value, null]);
    }
  }
});
