import { expect, test } from 'vitest';
import { moveInWords } from '@shared/play/digital/move-words';
import { FIRST_EDITION_DECK } from '@shared/game/first-edition-deck';
import { english } from '@shared/text/english';
import { copyGame, waitingOn } from '../engine/digital/game';
import { redeal } from '../engine/digital/redeal';
import { seededRandom } from '../engine/random';
import { scene, SECOND_EDITION, times, TWO_SETS } from '../engine/testing/scene';
import { solutionOf } from './appraise';
import { paymentsOf } from '../engine/digital/payments';
import { Solver } from './solver';

const NEARLY = [...TWO_SETS, 'Red', 'Red'];
const WARDS = FIRST_EDITION_DECK.cards.map(({ name }) => name).filter((name) => name.startsWith('Ward'));
const isWon = (...laidOut) => new Solver(20_000).isWon(scene(...laidOut).game);

function solution(...laidOut) {
  const { game } = scene(...laidOut);
  return solutionOf(game, new Solver(20_000))
    .filter((turn) => waitingOn(turn.game) === 0)
    .map(({ move }) => english.say(moveInWords(move, game, () => 'Bo')));
}

test('finds the one way to pay for two captures', () => {
  const collection = ['White', 'Grey', 'Grey', 'Cyan', 'Cyan', 'Red', 'Red'];
  const hand = ['White', 'Cyan', 'Mana 2'];
  expect(solution([{ hand, collection, pool: ['Mana 4'] }, {}]).toSorted()).toEqual([
    'Bank Mana 2',
    'Capture Cyan',
    'Capture White',
  ]);
  expect(isWon([{ hand, collection, pool: ['Mana 3'] }, {}])).toBe(false);
});

test('a trick is no sure win while its target might hold a reaction, whatever they really hold', () => {
  const seats = (hand, theirs) => [
    { hand, collection: NEARLY },
    { hand: theirs, collection: ['Red'] },
  ];
  expect(isWon(seats(['Steal'], []), SECOND_EDITION)).toBe(true);
  expect(isWon(seats(['Steal'], ['Mana 1']), SECOND_EDITION)).toBe(false);
  expect(isWon(seats(times(2, 'Steal'), ['Mana 1']), SECOND_EDITION)).toBe(true);
  const { copies } = SECOND_EDITION.deck.cards.find(({ name }) => name === 'Nullify');
  expect(isWon(seats(['Steal'], ['Mana 1']), { ...SECOND_EDITION, discards: times(copies, 'Nullify') })).toBe(
    true,
  );
});

test('an attack must beat every unseen ward and every payment', () => {
  const seats = (theirs) => [
    { hand: ['Bolt'], collection: NEARLY },
    { collection: ['Red'], ...theirs },
  ];
  expect(isWon(seats({ pool: ['Mana 3'] }))).toBe(true);
  expect(isWon(seats({ pool: ['Mana 4'] }))).toBe(false);
  expect(isWon(seats({ hand: ['Mana 1'] }))).toBe(false);
  expect(isWon(seats({ hand: ['Mana 1'] }), { discards: WARDS })).toBe(true);
});

test('a wild is moved first, where that makes the attack strong enough', () => {
  const collection = [...TWO_SETS, 'Red', 'Prism:blue'];
  expect(
    solution([
      { hand: ['Bolt'], collection },
      { collection: ['Red'], pool: ['Mana 4'] },
    ]),
  ).toEqual([
    expect.stringMatching(/Move Prism to (White|Grey)/),
    expect.stringMatching(/Attack Bo with Bolt through (White|Grey)/),
  ]);
});

test('no win rests on the draw pile', () => {
  const seats = (card) => [{ hand: [card], collection: NEARLY, pool: ['Mana 1'] }, { hand: ['Mana 2'] }];
  expect(isWon(seats('Insight'), { top: ['Red'] })).toBe(false);
  expect(isWon(seats('Summon'), { top: ['Red'], discards: ['Blue'] })).toBe(false);
  expect(isWon(seats('Summon'), { discards: ['Red'] })).toBe(true);
});

test('the answer is the same for every deal of the hidden cards, and the game is left as it was', () => {
  const table = scene([
    { hand: ['Lance', 'Echo'], collection: NEARLY },
    { hand: ['Mana 1', 'Bolt'], collection: ['Red'], pool: ['Mana 2'] },
  ]);
  const random = seededRandom(1);
  for (let deals = 0; deals < 10; deals++) {
    const game = redeal(table.view(0), random);
    const before = copyGame(game);
    expect(new Solver(20_000).nextMove(game)).toEqual(
      table.move('attack', { card: 'Lance', enhancements: ['Echo'] }),
    );
    expect(game).toEqual(before);
  }
  expect(new Solver(2).isWon(table.game)).toBeUndefined();
});

test('lists each different payment once', () => {
  const table = scene([{}, { pool: ['Mana 1', 'Mana 1', 'Mana 3'], collection: ['Red'] }]);
  const listed = (sparing) =>
    [...paymentsOf(table.game, { seat: 1, to: 0, amount: 2 }, sparing)].map((cards) =>
      table.names(cards).sort().join(),
    );
  expect(listed(true).sort()).toEqual(['Mana 1,Mana 1', 'Mana 1,Red', 'Mana 3']);
  // Of the 3 × 2 × 2 choices, all but nothing, one Mana 1 and the Red.
  expect(new Set(listed(false)).size).toBe(9);
  expect(listed(false)).toHaveLength(9);
});
