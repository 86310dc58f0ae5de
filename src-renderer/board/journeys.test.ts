import { expect, test } from 'vitest';
import { FIRST_EDITION_DECK } from '@shared/game/first-edition-deck';
import { builtCard } from '../../src-main/engine/testing/built-cards';
import { scene } from '../../src-main/engine/testing/scene';
import { journeysBetween } from './journeys';

function tableWith(text) {
  const cards = [...FIRST_EDITION_DECK.cards, { ...builtCard('It', 'trick', text), copies: 1 }];
  const table = scene([{ hand: ['It', 'Red'] }, { hand: ['Bolt', 'Blue'] }], {
    deck: { ...FIRST_EDITION_DECK, cards },
  });
  return (type, fields = {}) =>
    journeysBetween(table.view(0), table.play(type, fields).view(0)).map(
      ({ card, from, to }) => `${table.names([card])} ${from} ${to}`,
    );
}

test('a hand that is seen, and then remembered, does not move', () => {
  const journeysOf = tableWith('Look at an opponent’s hand');
  expect([journeysOf('cast', { card: 'It' }), journeysOf('goOn')]).toEqual([[], []]);
});

test('swapped hands cross the table, and do not come from the draw pile', () => {
  expect(tableWith('Swap hands with an opponent')('cast', { card: 'It' }).sort()).toEqual([
    'Blue hand-1 hand-0',
    'Bolt hand-1 hand-0',
    'Red hand-0 hand-1',
  ]);
});
