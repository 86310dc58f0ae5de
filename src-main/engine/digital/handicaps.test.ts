import { describe, expect, test } from 'vitest';
import { FAMILY_DECK } from '@shared/game/family-deck';
import { DEFAULT_RULES } from '@shared/game/house-rules';
import { SECOND_EDITION_DECK } from '@shared/game/second-edition-deck';
import { startingManaProblem } from '@shared/play/starting-mana';
import { Census } from '../../bots/census';
import { Solver } from '../../puzzles/solver';
import { reviewPayment } from '../table/payment';
import { roughPayment } from '../table/rough-payment';
import { stakesOf } from '../table/stakes';
import { suggestPayment } from '../table/suggestion';
import { duskResult } from '../table/winning';
import { scene, TWO_SETS } from '../testing/scene';
import { deal } from './deal';
import { cardsInPlay, materialsOf } from './game';

const handicap = { fewerSets: 1, mana: 0 };
const NEARLY_TWO = ['White', 'White', 'Red', 'Red'];
const BOTH_WAYS = [
  [handicap, true],
  [undefined, false],
];

describe('R39: fewer sets', () => {
  test.each(BOTH_WAYS)('with %j, a second set wins, as the solver foresees: %s', (handicap, wins) => {
    const table = scene([{ hand: ['Red'], pool: ['Mana 1'], collection: NEARLY_TWO, handicap }, {}]);
    expect(new Solver(500).isWon(table.game)).toBe(wins);
    expect(table.play('capture', { card: 'Red' }).position.result !== null).toBe(wins);
  });

  test('the view and the bots’ census count each seat by its own number', () => {
    const table = scene([
      { collection: ['Grey', 'Grey', 'Blue', 'Blue'] },
      { collection: NEARLY_TWO, handicap },
    ]);
    expect(table.view(0).seats).toMatchObject([
      { setsToWin: 3, cardsToWin: 3, winningColors: [] },
      { setsToWin: 2, cardsToWin: 1, winningColors: ['red'] },
    ]);
    const census = new Census();
    const { game } = table;
    census.count(game);
    expect([census.seats[0].toWin, census.seats[1].toWin]).toEqual([3, 1]);
    // One census serves game after game.
    delete game.seats[1].handicap;
    census.count(game);
    expect(census.seats[1].toWin).toBe(3);
  });

  test.each(BOTH_WAYS)('a payment to a seat with %j minds the win: %s', (handicap, wins) => {
    // Red is the cheaper loss, unless it wins the game.
    const table = scene([{ collection: ['Red', 'Grey', 'Grey'] }, { collection: ['Red', 'Red'], handicap }], {
      rules: { setsToWin: 2 },
    });
    const { game } = table;
    const [mine, theirs] = game.seats.map(({ collection }) => collection);
    const debt = { seat: 0, to: 1, amount: 1 };
    expect(reviewPayment(game, debt, [mine[0].card]).handsOverWin).toBe(wins);
    const rough = roughPayment(game, stakesOf(game, mine, theirs), 1, 1).map(({ held }) => held.card);
    for (const cards of [suggestPayment(game, debt), rough])
      expect(table.names(cards)).toEqual([wins ? 'Grey' : 'Red']);
  });

  test('at dusk, the sets that a seat is spared count as held', () => {
    const seats = [{ collection: TWO_SETS }, { collection: ['Red', 'Red', 'Red', 'Blue', 'Green'] }];
    const winners = (seats) => duskResult(scene(seats, { rules: { dusk: 'standing' } }).game).winners;
    expect([winners(seats), winners([seats[0], { ...seats[1], handicap }])]).toEqual([[0], [1]]);
  });

  test('nobody wins with no set', () => {
    const table = scene([{}, { handicap: { fewerSets: 4, mana: 0 } }]).play('endTurn');
    expect([table.position.result, table.view(0).seats[1].setsToWin]).toEqual([null, 1]);
  });
});

describe('R39: mana to start with', () => {
  const withMana = (...amounts) => amounts.map((mana) => (mana > 0 ? { fewerSets: 0, mana } : null));
  const without = (isLeftOut) => ({
    ...FAMILY_DECK,
    cards: FAMILY_DECK.cards.filter((card) => !isLeftOut(card)),
  });

  test.each([
    ['is small cards', SECOND_EDITION_DECK, [5, 0], ['Mana 2,Mana 2,Mana 1', '']],
    [
      'is rounded up once the ones are gone',
      SECOND_EDITION_DECK,
      [1, 1, 1, 1, 1],
      [...Array(4).fill('Mana 1'), 'Mana 2'],
    ],
    [
      'is action cards if there is no mana card',
      without(({ effect }) => effect.type === 'mana'),
      [0, 4],
      ['', 'Insight,Insight,Insight,Steal'],
    ],
  ])('%s', (_, deck, amounts, pools) => {
    const materials = materialsOf(deck, DEFAULT_RULES);
    const handicaps = withMana(...amounts);
    expect(startingManaProblem(deck, DEFAULT_RULES, handicaps)).toBeNull();
    const { position } = deal(materials, amounts.length, 1, handicaps);
    expect(position.seats.map(({ pool }) => pool.map((card) => materials.cards[card].name).join())).toEqual(
      pools,
    );
    expect(cardsInPlay(position).sort((a, b) => a - b)).toEqual([...materials.cards.keys()]);
    const banked = position.seats.flatMap(({ pool }) => pool);
    expect(position.manaOnly).toEqual(banked.filter((card) => materials.cards[card].effect.type !== 'mana'));
  });

  test('a deck refuses more mana than it has, or than leaves enough to deal', () => {
    const poor = without(({ name }) => ['Mana 2', 'Mana 3', 'Steal', 'Insight'].includes(name));
    const refusal = (amounts, openingHand = 5) =>
      startingManaProblem(poor, { ...DEFAULT_RULES, openingHand }, withMana(...amounts))?.rule;
    expect([refusal([4, 4]), refusal([5, 4])]).toEqual([undefined, 'R39']);
    // 46 cards, of which 40 are dealt.
    expect([refusal([6, 0, 0, 0], 10), refusal([7, 0, 0, 0], 10)]).toEqual([undefined, 'R39']);
  });
});
