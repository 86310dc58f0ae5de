import { expect, test } from 'vitest';
import { DEFAULT_RULES } from '@shared/game/house-rules';
import { STANDARD_DECK } from '@shared/game/standard-deck';
import { english } from '@shared/text/english';
import { sidesInShort } from '@shared/workshop/differences';
import { againstFor } from './against';

const QUICK = { ...DEFAULT_RULES, setsToWin: 2 };

test.each([
  [{}, DEFAULT_RULES, { deck: 'third-edition', rules: 'same' }],
  [{}, QUICK, { deck: 'snow', rules: 'third-edition' }],
  [{ deck: 'third-edition' }, QUICK, { deck: 'third-edition', rules: 'same' }],
  [{ rules: 'long' }, DEFAULT_RULES, { deck: 'snow', rules: 'long' }],
  [{ rules: 'same' }, QUICK, { deck: 'third-edition', rules: 'same' }],
  [{ deck: 'rain', rules: 'long' }, QUICK, { deck: 'rain', rules: 'long' }],
])('one thing differs, unless both were picked (%#)', (picked, rules, against) => {
  expect(againstFor(picked, 'snow', rules)).toEqual(against);
});

const labels = (...sides) => sidesInShort(sides, english).map(english.say);

test('the labels say what differs', () => {
  const deck = { ...STANDARD_DECK, name: 'Snow' };
  const edited = { ...deck, cards: deck.cards.with(0, { ...deck.cards[0], copies: 1 }) };
  expect(labels({ deck, rules: QUICK }, { deck, rules: { ...QUICK, setsToWin: 4 } })).toEqual([
    'Snow, default rules with 1 change (Sets to win: 2)',
    'Snow, default rules with 1 change (Sets to win: 4)',
  ]);
  const side = (its) => ({ deck: its, rules: DEFAULT_RULES });
  expect(labels(side(edited), side(deck))[0]).toBe('Snow, default rules (Mana 1: 1 copy)');
  expect(labels(side(edited), side(STANDARD_DECK))).toEqual([
    'Snow, default rules',
    'Standard deck, default rules',
  ]);
});
