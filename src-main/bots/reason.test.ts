import { expect, test } from 'vitest';
import { english } from '@shared/text/english';
import { waitingOn } from '../engine/digital/game';
import { scene, SECOND_EDITION, TWO_SETS } from '../engine/testing/scene';
import { reasonFor } from './reason';

const why = (table, type, fields) =>
  english.say(reasonFor(table.view(waitingOn(table.position)), table.move(type, fields)));
const pool = ['Mana 1'];

test.each([
  [
    { hand: ['Red'], pool, collection: [...TWO_SETS, 'Red', 'Red'] },
    {},
    'capture',
    { card: 'Red' },
    'It wins the game.',
  ],
  [
    { hand: ['Red'], pool, collection: ['Red', 'Red'] },
    {},
    'capture',
    { card: 'Red' },
    'It completes your Red set.',
  ],
  [
    { hand: ['Black'], pool, collection: ['Black'] },
    {},
    'capture',
    { card: 'Black' },
    'It brings your Black to 2 of 4.',
  ],
  [
    { hand: ['Steal'] },
    { collection: [...TWO_SETS, 'Red', 'Red'] },
    'cast',
    { card: 'Steal', picks: ['Red'] },
    'It brings your Red to 1 of 3, and sets back an opponent who is about to win.',
  ],
  [
    { hand: ['Steal'] },
    { collection: [...TWO_SETS, 'Red', 'Red', 'Blue'] },
    'cast',
    { card: 'Steal', picks: ['Blue'] },
    'It brings your Blue to 1 of 3.',
  ],
  [
    { hand: ['Mana 2', 'Purple'], pool },
    {},
    'bank',
    { card: 'Mana 2' },
    'It brings your pool to ◇3, enough to capture Purple.',
  ],
  [
    { hand: ['Mana 2'] },
    {},
    'bank',
    { card: 'Mana 2' },
    'It empties your hand, which draws 5 cards instead of 2.',
  ],
  [
    { hand: ['Lance'] },
    { pool, collection: ['Red'] },
    'attack',
    { card: 'Lance' },
    'Power 4 is more than their pool of ◇1: with no ward, they must pay in colors.',
  ],
  [
    { hand: ['Lance'] },
    { pool },
    'attack',
    { card: 'Lance' },
    'Power 4 takes at least ◇1 from their pool, unless they spend a ward.',
  ],
])('reason %#', (mine, theirs, type, fields, reason) => {
  expect(why(scene([mine, theirs]), type, fields)).toBe(reason);
});

test('a trick that can be stopped is explained by what it does if it is not', () => {
  const table = scene([{ hand: ['Steal'] }, { hand: ['Mana 1'], collection: ['Red'] }], SECOND_EDITION);
  expect(why(table, 'cast', { card: 'Steal', picks: ['Red'] })).toBe(
    'Unless they stop it, it brings your Red to 1 of 3.',
  );
});

test('a defense and a payment are explained with their sums', () => {
  const table = scene([
    { hand: ['Lance'], collection: ['Red'] },
    { hand: ['Ward of Red', 'Ward of Blue'], pool: ['Mana 4'] },
  ]).play('attack', { card: 'Lance', color: 'red' });
  expect(why(table, 'defend', { ward: 'Ward of Red' })).toBe(
    'It stops the attack, and the attacker owes you ◇2.',
  );
  expect(why(table, 'defend', { ward: 'Ward of Blue' })).toBe('It cuts what you owe from ◇5 to ◇3.');
  expect(why(table.play('defend', { ward: 'Ward of Blue' }), 'pay')).toBe(
    'No other mana wastes less than ◇1.',
  );
});
