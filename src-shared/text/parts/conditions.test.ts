import { expect, test } from 'vitest';
import { everyForm, whyNotAt } from '../../game/effects/grammar';
import { optionsFor, withField } from '../../game/effects/part-edits';
import { partSchema } from '../../game/effects/part-schema';
import { CONDITIONS } from '../../game/effects/parts';
import { english } from '../english';
import { attackStepsText, partsText } from './part-text';
import { readParts } from './read-parts';

const { say } = english;

test('any step with a condition reads back from an attack’s text, beside any other', () => {
  const forms = everyForm().filter((form) => !whyNotAt('attack', form, 0));
  for (const [at, form] of forms.entries()) {
    const part = { ...form, onlyIf: CONDITIONS[at % CONDITIONS.length] };
    if (whyNotAt('attack', part, 0)) continue;
    const other = forms[(at * 37 + 11) % forms.length];
    const steps = at % 2 ? [part, other] : [other, part];
    expect(readParts(say(attackStepsText(steps)), true)).toEqual(steps);
    expect(partSchema.parse(part)).toEqual(part);
  }
});

test.each([
  ['Each opponent without a set draws 1', 'Each opponent draws a card if they have no complete set.'],
  ['Players who have a ward lose 1', null],
  [
    'Everyone who has more sets than you loses 2',
    'Everyone loses ◇2 if they have more complete sets than you.',
  ],
  ['Draw 2 if you don’t have a ward', 'If you have no set-up ward, draw 2 cards.'],
  [
    'If it hits, draw 1 and gain a play',
    'If it hits, draw a card. If it hits, you have one more play this turn.',
  ],
  ['If the defender uses a ward, draw 1. Lose 1', 'If they ward, draw a card. Lose ◇1.'],
  [
    'Everyone with a ward draws 1 and loses 1',
    'Everyone draws a card if they have a set-up ward. Everyone loses ◇1 if they have a set-up ward.',
  ],
  ['Trade hands with the player to your left', 'Swap hands with the next player.'],
  ['Draw 1 and lose 1 if you have a ward', null],
  ['Everyone with a ward loses 1 and you draw 1', null],
  ['Everyone draws 1 and everyone with a ward draws 1', null],
  ['Everyone with a red ward loses 1', null],
  ['If you have a ward, draw 1 if it hits', null],
  ['If it rains, draw 1', null],
  ['Draw 1. If they ward,', null],
])('“%s” is read as it is meant, or not at all', (typed, meant) => {
  const read = readParts(typed);
  expect(Array.isArray(read) ? say(partsText(read)) : null).toBe(meant);
});

test('the editor offers only conditions that make sense, and keeps one for as long as it does', () => {
  const boon = { does: 'draw', who: 'everyone', amount: 2, onlyIf: 'theyHaveWard' };
  expect(optionsFor('trick', 0, boon, 'onlyIf')).not.toContain('warded');
  expect(optionsFor('attack', 0, boon, 'onlyIf')).toEqual(['', ...CONDITIONS]);
  expect(withField('trick', 0, boon, 'who', 'next')).toStrictEqual({ ...boon, who: 'next' });
  expect(withField('trick', 0, boon, 'who', 'you')).toStrictEqual({ does: 'draw', who: 'you', amount: 2 });
  expect(withField('trick', 0, boon, 'onlyIf', '')).toStrictEqual({
    does: 'draw',
    who: 'everyone',
    amount: 2,
  });
});
