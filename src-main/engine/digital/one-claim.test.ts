import { describe, expect, test } from 'vitest';
import { scene, THIRD_EDITION } from '../testing/scene';
import { adviceFor } from './advice';

/** Seat 0 has claimed White, and can pay for Red but not for Grey. */
const claimed = (more = {}) =>
  scene([{ hand: ['White', 'Red', 'Grey', 'Mana 5'], pool: ['Mana 1'] }, { pool: ['Mana 5'] }, {}], {
    ...THIRD_EDITION,
    ...more,
  }).play('conjure', { card: 'White' });
const claims = (table) =>
  table.view(1).claims.map(({ seat, until, cards }) => [seat, until, table.names(cards)]);

describe('R5: one claim', () => {
  test('has no timer, and is captured with no play', () => {
    const table = claimed();
    expect(table.play('endTurn').refusal('capture', { card: 'White' })).toBe('R5');
    table.play('endTurn').play('endTurn').play('bank', { card: 'Mana 5' });
    for (let turns = 0; turns < 3; turns++) table.play('endTurn');
    expect(claims(table)).toEqual([[0, 'captured', ['White']]]);
    table.play('capture', { card: table.position.zone[0].card, color: 'white' });
    expect([table.collection(0), table.position.playsUsed, claims(table)]).toEqual([['White'], 0, []]);
  });

  test('beside it, a color is conjured only by capturing it at once', () => {
    const table = claimed();
    expect(table.refusal('conjure', { card: 'Red' })).toBe('R5');
    expect(table.view(0).moves.filter(({ type }) => type === 'conjure')).toEqual([]);
    table.play('capture', { card: 'Red' });
    expect([table.collection(0), table.zone()]).toEqual([['Red'], ['White']]);
  });

  test('capturing it makes room for another', () => {
    const table = claimed().play('bank', { card: 'Mana 5' }).play('capture', { card: 'White' });
    expect(claims(table.play('conjure', { card: 'Grey' }))).toEqual([[0, 'captured', ['Grey']]]);
  });

  test('skipped turns do not end it', () => {
    const table = claimed();
    table.position.seats[0].skips = 1;
    for (let turns = 0; turns < 5; turns++) table.play('endTurn');
    expect([table.position.active, table.position.round, claims(table)]).toEqual([
      0,
      3,
      [[0, 'captured', ['White']]],
    ]);
  });

  test('conceding frees it', () =>
    expect(claimed().play('concede').refusal('capture', { card: 'White' })).toBeNull());

  test('a color that can be neither captured nor claimed says why', () => {
    const table = claimed();
    const { whyNot } = adviceFor(table.game, 0);
    const [red, grey] = table.position.hands[0];
    expect([whyNot[red], whyNot[grey], whyNot[table.position.zone[0].card]]).toMatchObject([
      undefined,
      { code: 'poolShortWithClaim', facts: { pool: 1, card: 'White' } },
      { code: 'poolShort' },
    ]);
  });

  test('the turn is spent when only such colors are left', () => {
    const table = scene([{ hand: ['White', 'Grey'] }, {}], THIRD_EDITION);
    expect(adviceFor(table.game, 0).turnIsSpent).toBe(false);
    expect(adviceFor(table.play('conjure', { card: 'White' }).game, 0).turnIsSpent).toBe(true);
  });
});
