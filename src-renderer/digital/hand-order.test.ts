import { expect, test } from 'vitest';
import { cardsOf } from '@shared/game/cards';
import { STANDARD_DECK } from '@shared/game/standard-deck';
import { inOrder, moved } from './hand-order';

const CARDS = cardsOf(STANDARD_DECK);

test.each([
  ['kind', 'Mana 1, Mana 3, Red, Blue, Prism, Bolt, Ward of Red, Steal'],
  ['color', 'Red, Ward of Red, Blue, Prism, Mana 1, Mana 3, Bolt, Steal'],
])('a hand is sorted by %s', (sort, sorted) => {
  const names = ['Steal', 'Blue', 'Mana 3', 'Ward of Red', 'Prism', 'Bolt', 'Red', 'Mana 1'];
  const hand = names.map((name) => CARDS.findIndex((card) => card.name === name));
  expect(inOrder(sort, hand, CARDS).map((card) => CARDS[card].name)).toEqual(sorted.split(', '));
});

test('a moved card takes the other’s place, in either direction', () => {
  expect([moved('kind', [1, 2, 3], 1, 3), moved([], [1, 2, 3], 3, 2)]).toEqual([
    [2, 3, 1],
    [1, 3, 2],
  ]);
});

test('in one’s own order a drawn card comes last, and one that is taken back returns to its place', () => {
  const whilePlayed = moved([3, 1, 2], [3, 2, 9], 9, 2);
  expect(inOrder(whilePlayed, [0, 1, 2, 3, 9], CARDS)).toEqual([3, 1, 9, 2, 0]);
});
