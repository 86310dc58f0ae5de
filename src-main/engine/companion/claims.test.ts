import { expect, onTestFinished, test } from 'vitest';
import { FIRST_EDITION_DECK } from '@shared/game/first-edition-deck';
import { tableView } from '../table/view';
import { expectLedgerAgreesWith } from './testing/ledger';
import { scene, standard } from './testing/scene';

const conjure = (name, seat = 0) => ({ type: 'conjure', seat, card: standard(name) });
const END_TURN = { type: 'endTurn' };
const ONCE = { allow: [{ rule: 'R5', forGame: false }] };
const claims = ({ position }) => tableView(position).claims.map(({ seat, cards }) => [seat, cards.length]);

/** Ana has claimed White, and has that mana. */
function claimed(mana, more = {}) {
  const table = scene({ deck: FIRST_EDITION_DECK, rules: { captureBy: 'oneClaim' }, ...more });
  onTestFinished(() => expectLedgerAgreesWith(table.deck, table.steps));
  table.give(0, ...mana);
  table.play(conjure('White'));
  return table;
}

test('conjuring and capturing beside a claim may be two entries, and are one play', () => {
  const table = claimed([5]);
  table.play(conjure('Red'));
  table.play({ type: 'capture', seat: 0, card: table.position.zone[1].card, color: 'red', pay: null });
  expect([table.position.playsUsed, table.try(END_TURN), claims(table)]).toEqual([2, null, [[0, 1]]]);
});

test('a second claim that the pool cannot pay for is warned of at once, and only once', () => {
  const table = claimed([]);
  expect(table.try(conjure('Red'))).toMatchObject({
    rule: 'R5',
    message: expect.stringMatching(/White first/),
  });
  table.play(conjure('Red'), ONCE);
  expect([table.try(END_TURN), claims(table)]).toEqual([null, [[0, 2]]]);
});

test.each([
  ['End turn', END_TURN],
  ['the next player’s play', conjure('Blue', 1)],
])('one that could be paid for is warned of when %s ends the turn, and not in later turns', (_, ending) => {
  const table = claimed([5]);
  table.play(conjure('Red'));
  table.play({ type: 'bank', seat: 0, card: standard('Mana 1') });
  expect(table.try(ending)).toMatchObject({ rule: 'R5', message: expect.stringMatching(/Ana has left Red/) });
  table.play(ending, ONCE);
  for (let turns = 0; turns < 6; turns++) table.play(END_TURN);
  expect(claims(table)[0]).toEqual([0, 2]);
});

test('leaving the game frees both of two claims', () => {
  const table = claimed([5]);
  table.play(conjure('Red'));
  table.play({ type: 'leave', seat: 0 });
  expect([claims(table), table.position.zone.length]).toEqual([[], 2]);
});

test.each([
  ['a scorekeeper', { level: 'scorekeeper' }],
  ['a table with its own cards', { deck: null }],
  ['a referee of timed claims', { rules: { captureBy: 'claim' } }],
])('%s lets a second claim pass', (_, more) => {
  const table = claimed([], more);
  expect([table.try(conjure('Red')), table.try(END_TURN)]).toEqual([null, null]);
});
