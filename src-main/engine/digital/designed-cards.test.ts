import { expect, test } from 'vitest';
import { FIRST_EDITION_DECK } from '@shared/game/first-edition-deck';
import { isUndoable } from '@shared/play/event-rules';
import { Solver } from '../../puzzles/solver';
import { attackCard, builtCard } from '../testing/built-cards';
import { scene, times, TWO_SETS } from '../testing/scene';

/** Seat 0 holds the card, which is called It. */
function holding(card, [first, ...others], more = {}) {
  const deck = { ...FIRST_EDITION_DECK, cards: [...FIRST_EDITION_DECK.cards, { ...card, copies: 1 }] };
  const seats = [{ ...first, hand: ['It', ...(first.hand ?? [])] }, ...others];
  return scene(seats, { deck, top: times(4, 'Mana 2'), ...more });
}
const casting = (text, seats, more = {}) =>
  holding(builtCard('It', 'trick', text), seats, more).play('cast', { card: 'It' });
const attacking = (text, seats, targets = 'one') =>
  holding(attackCard('It', 3, targets, text), seats).play('attack', {
    card: 'It',
    target: targets === 'one' ? 1 : null,
  });

test('R34: hands are swapped whole, each knows what they gave, and a third player learns nothing', () => {
  const table = casting('Swap hands with an opponent', [{ hand: ['Red'] }, { hand: ['Bolt', 'Blue'] }, {}]);
  expect([table.hand(0), table.hand(1)]).toEqual([['Bolt', 'Blue'], ['Red']]);
  expect([0, 1, 2].map((seat) => table.view(seat).shown.map(table.names))).toEqual([
    [[], ['Red'], []],
    [['Bolt', 'Blue'], [], []],
    [[], [], []],
  ]);
  expect(table.events.every(isUndoable)).toBe(false);
});

test('R36: only those with a ward set up pay, and nobody pays themselves', () => {
  const pool = ['Mana 1'];
  const table = casting('Everyone with a ward pays you 1', [
    { wards: ['Ward of Red'] },
    { pool, hand: ['Ward of Blue'] },
    { pool, wards: ['Ward of Green'] },
  ]).play('pay');
  expect([0, 1, 2].map(table.pool)).toEqual([pool, pool, []]);
  expect(table.task).toBeUndefined();
});

test.each([
  ['Everyone with a set draws 1', [1, 1, 0]],
  ['Everyone without a set draws 1', [0, 0, 1]],
  ['Everyone with no ward draws 1', [0, 1, 1]],
  ['Everyone with more sets than you draws 1', [0, 1, 0]],
  ['If you have a ward, everyone draws 1', [1, 1, 1]],
  ['If you have no ward, everyone draws 1', [0, 0, 0]],
  ['If you have a set, draw 1. If you have no set, draw 2', [1, 0, 0]],
])('R36: %s', (text, drawn) => {
  const table = casting(text, [
    { wards: ['Ward of Red'], collection: times(3, 'Red') },
    { collection: TWO_SETS },
    { collection: ['Blue'] },
  ]);
  expect(table.view(0).handSizes).toEqual(drawn);
});

test('R36: a condition is checked after the steps before it', () => {
  const table = casting('Everyone discards a ward. If you have no ward, gain a play', [
    { wards: ['Ward of Red'] },
    {},
  ]);
  expect([
    table.position.playsGained,
    table.play('pick', { card: 'Ward of Red' }).position.playsGained,
  ]).toEqual([0, 1]);
});

test('R38: a color or a wild comes back to the zone, as nobody’s claim', () => {
  const text = 'Return a color from the discard pile to the zone';
  const table = casting(text, [{}, {}], { discards: ['Red', 'Bolt', 'Prism'] });
  expect(table.names(table.view(0).moves.flatMap(({ card }) => card ?? []))).toEqual(['Red', 'Prism']);
  expect(table.refusal('pick', { card: table.position.discardPile[1] })).toBe('R38');
  table.play('pick', { card: table.position.discardPile[0] });
  expect([table.zone(), table.position.zone[0].by, table.discards()]).toEqual([
    ['Red'],
    null,
    ['Bolt', 'Prism'],
  ]);
  expect(casting(text, [{}, {}], { discards: ['Bolt'] }).task).toBeUndefined();
});

test('R38: a card comes to a hand in sight of all, and a color that comes to a collection may win', () => {
  const first = (table) => table.play('pick', table.view(0).moves[0]);
  const discards = ['Drought', 'Mana 1', 'Bolt', 'Red'];
  const table = first(
    first(casting('Return 2 cards from the discard pile to your hand', [{}, {}], { discards })),
  );
  expect(table.names(table.view(1).shown[0])).toEqual(['Mana 1', 'Bolt']);
  const seats = [{ collection: [...TWO_SETS, 'Red', 'Red'] }, {}];
  const won = first(casting('Return a color from the discard pile to your collection', seats, { discards }));
  expect(won.position.result).toEqual({ reason: 'sets', winners: [0] });
});

test.each([
  ['they ward', [0, 1, 1]],
  ['they do not ward', [1, 0, 0]],
  ['it hits', [1, 1, 0]],
  ['the attack is lost', [0, 0, 1]],
])('R37: “if %s”, against no ward, a weak one and one that holds', (condition, drawn) => {
  const after = (ward) =>
    attacking(`If ${condition}, draw a card`, [
      {},
      { hand: ['Ward of Red', 'Ward of Blue'], collection: ['Blue'] },
    ]).play('defend', { ward });
  const settled = (table) => (table.task ? table.play('pay') : table);
  expect([null, 'Ward of Red', 'Ward of Blue'].map((ward) => settled(after(ward)).hand(0).length)).toEqual(
    drawn,
  );
});

test('R37: the steps follow each target’s payment, before the next target answers', () => {
  const rival = { pool: ['Mana 3', 'Mana 1'] };
  const table = attacking('If it hits, take a mana card from their pool', [{}, rival, rival], 'all');
  expect(table.play('defend').task).toMatchObject({ type: 'pay', seat: 1 });
  expect(table.play('pay').task).toMatchObject({ type: 'pick', seat: 0, owner: 1 });
  expect(table.play('pick', table.view(0).moves[0]).task).toMatchObject({ type: 'defend', seat: 2 });
  expect(table.pool(0)).toEqual(['Mana 3', 'Mana 1']);
});

test('the solver rests no proof on an attack with steps', () => {
  const seats = [{ collection: [...TWO_SETS, 'Red', 'Red'] }, { collection: ['Red'] }];
  const card = attackCard('It', 3, 'one', 'Discard a complete set');
  const { steps, ...plain } = card.effect;
  const isWon = (effect) => new Solver(500).isWon(holding({ ...card, effect }, seats).game);
  expect([isWon(plain), isWon(card.effect)]).toEqual([true, false]);
});
