import { expect, test } from 'vitest';
import { waitingOn } from '../../engine/digital/game';
import { step } from '../../engine/digital/step';
import { scene, times, TWO_SETS } from '../../engine/testing/scene';
import { ADEPT } from '../levels';

function choice(table) {
  const view = table.view(waitingOn(table.position));
  return ADEPT.choose(view, view.moves);
}

/** Adept plays every seat until seat 0's turn is over. */
function playTurn(table) {
  while (!table.position.result && table.position.active === 0)
    table.position = step(table.materials, table.position, waitingOn(table.position), choice(table)).position;
  return table;
}

const RED_PAIR = [...TWO_SETS, 'Red', 'Red'];

test.each([
  ['a capture', { hand: ['Red', 'Bolt', 'Mana 5'], pool: ['Mana 1'], collection: RED_PAIR }, {}],
  ['mana first', { hand: ['Bolt', 'Red', 'Mana 2', 'Ward of Red'], collection: RED_PAIR }, {}],
  ['a wild', { hand: ['Prism', 'Blue'], pool: ['Mana 4'], collection: RED_PAIR }, {}],
  ['Summon', { hand: ['Summon', 'Mana 5', 'Mana 4'], pool: ['Mana 1'], collection: RED_PAIR }, {}],
  ['Steal', { hand: ['Steal'], collection: RED_PAIR }, { collection: ['Blue', 'Blue', 'Red'] }],
  ['Swap', { hand: ['Swap'], collection: [...RED_PAIR, 'Cyan'] }, { collection: ['Red'] }],
  ['Usurp', { hand: ['Usurp'], collection: TWO_SETS }, { collection: times(3, 'Red') }],
  [
    'three steps',
    { hand: ['Steal', 'Red', 'Red', 'Mana 5'], pool: times(2, 'Mana 1'), collection: TWO_SETS },
    { collection: ['Red'] },
  ],
  [
    'Dispel, then Steal',
    { hand: ['Dispel', 'Steal', 'Mana 5', 'Mana 4', 'Mana 3'], collection: RED_PAIR },
    { collection: ['Red'], wards: ['Ward of Red'] },
  ],
])('it finds the win by %s', (_, mine, theirs) => {
  expect(playTurn(scene([mine, theirs])).position.result).toEqual({ reason: 'sets', winners: [0] });
});

test('it steals from the player who is about to win', () => {
  const table = scene([
    { hand: ['Steal'] },
    { collection: ['Blue', 'Blue'] },
    { collection: [...RED_PAIR, 'Prism:cyan'] },
  ]);
  expect(playTurn(table).view(0).seats[2].cardsToWin).toBe(1);
});

test('it attacks the leader', () => {
  const pool = ['Mana 2', 'Mana 3'];
  const table = scene([{ hand: ['Lance'] }, { pool }, { pool, collection: RED_PAIR }, { pool }]);
  expect(choice(table)).toMatchObject({ type: 'attack', target: 2 });
});

test('it does not attack through the color of a set-up ward', () => {
  const table = scene([
    { hand: ['Lance'], collection: ['Red', 'Red', 'Blue'] },
    { pool: ['Mana 5'], wards: ['Ward of Red'] },
  ]);
  expect(choice(table)).toMatchObject({ type: 'attack', color: 'blue' });
});

test('it takes a rival’s missing color out of the partition zone', () => {
  const table = scene([{ hand: ['Blue'], pool: ['Mana 2'] }, { collection: RED_PAIR }], { zone: ['Red'] });
  expect(playTurn(table).collection(0)).toEqual(['Red']);
});

test('it never conjures a color that it cannot capture', () => {
  expect(playTurn(scene([{ hand: ['Purple'] }, {}])).zone()).toEqual([]);
});

test('an Eclipse does not make it drop a rival’s missing color', () => {
  const table = scene([{ hand: ['Insight'], collection: ['Red', 'Blue'] }, { collection: RED_PAIR }], {
    top: ['Eclipse'],
  });
  table.play('cast', { card: 'Insight' });
  expect(choice(table)).toEqual(table.move('pick', { card: 'Blue' }));
});

test('it spends the ward that stops an attack', () => {
  const table = scene([
    { hand: ['Lance'], pool: ['Mana 2'], collection: ['Red'] },
    { hand: ['Ward of Blue', 'Ward of Red'], pool: ['Mana 5'] },
  ]).play('attack', { card: 'Lance', color: 'red' });
  expect(choice(table)).toEqual(table.move('defend', { ward: 'Ward of Red' }));
});

test('it moves a wild to where it completes a set', () => {
  const table = scene([{ collection: ['Prism:red', 'Blue', 'Blue'] }, {}]);
  expect(choice(table)).toEqual(table.move('moveWild', { card: 'Prism', color: 'blue' }));
});

test('it keeps the scried card that completes a set', () => {
  const table = scene([{ hand: ['Scry'], pool: ['Mana 2'], collection: ['Blue', 'Blue'] }, {}], {
    top: ['Mana 1', 'Blue', 'Dispel'],
  }).play('cast', { card: 'Scry' });
  expect(table.names([choice(table).card])).toEqual(['Blue']);
});

test('it does not discard a color that a rival could summon to win', () => {
  const table = scene([{ hand: ['Red'] }, { collection: RED_PAIR }]);
  expect(playTurn(table).hand(0)).toEqual(['Red']);
});
