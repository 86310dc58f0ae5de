import { expect, test } from 'vitest';
import { FIRST_EDITION_DECK } from '@shared/game/first-edition-deck';
import { builtCard } from '../testing/built-cards';
import { overRandomGames, randomGame } from '../testing/random-games';
import { scene, times } from '../testing/scene';
import { gameAt } from './game';
import { knownInHands, publicView } from './view';

const CARDS = [
  builtCard('Peek', 'trick', 'Look at an opponent’s hand'),
  builtCard('Gift', 'trick', 'Give an opponent a card'),
  builtCard('Waltz', 'trick', 'Everyone passes a card from their hand to the left'),
];
const deck = {
  ...FIRST_EDITION_DECK,
  cards: [...FIRST_EDITION_DECK.cards, ...CARDS.map((card) => ({ ...card, copies: 2 }))],
};
const sceneOf = (seats, top = []) => scene(seats, { deck, top: [...top, ...times(6, 'Mana 2')] });
const known = (table, seat, owner) => table.names(table.view(seat).shown[owner]).sort();

test('a hand that was seen is remembered by that seat alone, and its later cards are not known', () => {
  const table = sceneOf([{ hand: ['Peek'] }, { hand: ['Red', 'Bolt'] }, {}]);
  expect(table.position).not.toHaveProperty('seen');
  table.play('cast', { card: 'Peek' }).play('goOn').play('endTurn');
  expect([0, 1, 2].map((seat) => known(table, seat, 1))).toEqual([['Bolt', 'Red'], [], []]);
  expect(publicView(table.game).shown).toEqual([[], [], []]);
  expect(known(table.play('bank', { card: 'Bolt' }), 0, 1)).toEqual(['Red']);
});

test.each([0, 1])(
  'playing either copy of a card that was seen once tells nothing of the other: %i',
  (copy) => {
    const table = sceneOf([{ hand: ['Peek'] }, { hand: ['Bolt'] }], ['Bolt']);
    table.play('cast', { card: 'Peek' }).play('goOn').play('endTurn');
    expect(known(table.play('bank', { card: table.position.hands[1][copy] }), 0, 1)).toEqual([]);
  },
);

test.each([0, -1])('a copy that was seen and one that everyone saw count as two: %i', (copy) => {
  const table = sceneOf([{ hand: ['Peek'] }, { hand: ['Bolt', 'Resurrection'], pool: ['Bolt'] }, {}]);
  table.play('cast', { card: 'Peek' }).play('goOn').play('endTurn');
  table.play('cast', { card: 'Resurrection', picks: ['Bolt'] });
  expect([known(table, 0, 1), known(table, 2, 1)]).toEqual([['Bolt', 'Bolt'], ['Bolt']]);
  table.play('bank', { card: table.position.hands[1].at(copy) });
  expect([known(table, 0, 1), known(table, 2, 1)]).toEqual([['Bolt'], []]);
});

test.each([
  [0, ['Gift', 'Red']],
  [2, []],
])('a card handed unseen to seat %i is followed only by those two', (target, rest) => {
  const table = sceneOf([{ hand: ['Peek'] }, { hand: times(2, 'Gift').concat('Red', 'Bolt') }, {}]);
  table.play('cast', { card: 'Peek' }).play('goOn').play('endTurn');
  table.play('cast', { card: 'Gift', target }).play('pick', { card: 'Bolt' });
  expect([known(table, 0, 1), known(table, 1, target), known(table, 2 - target, target)]).toEqual([
    rest,
    ['Bolt'],
    [],
  ]);
});

test('each player knows the card that they passed to the left', () => {
  const table = sceneOf([{ hand: ['Waltz', 'Red'] }, { hand: ['Blue', 'Bolt'] }, { hand: ['Green'] }]);
  table.play('cast', { card: 'Waltz' });
  for (const card of ['Red', 'Blue', 'Green']) table.play('pick', { card });
  expect([0, 1, 2].map((seat) => table.view(seat).shown.map(table.names))).toEqual([
    [[], ['Red'], []],
    [[], [], ['Blue']],
    [['Green'], [], []],
  ]);
});

test('a seat remembers only cards that it has held or been shown, each once, in another’s hand', () => {
  let remembered = 0;
  overRandomGames(
    1,
    (setup) => {
      const met = times(setup.players, 0).map(() => new Set());
      for (const { materials, before, position, events } of randomGame({ ...setup, mostSteps: 200 })) {
        const game = gameAt(materials, position);
        met.forEach((cards, seat) => {
          const own = events
            .filter((event) => event.seat === seat || event.to === seat)
            .flatMap((event) => event.cards ?? event.card ?? []);
          for (const card of [...before.hands[seat], ...before.shown, ...own]) cards.add(card);
          const seen = position.seen?.[seat] ?? [];
          const others = knownInHands(game, seat).toSpliced(seat, 1).flat();
          expect(seen.filter((card) => !cards.has(card) || !others.includes(card))).toEqual([]);
          expect(new Set(others).size).toBe(others.length);
          remembered += seen.length;
        });
      }
    },
    true,
  );
  expect(remembered).toBeGreaterThan(100);
});
