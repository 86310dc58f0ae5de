import { expect, test } from 'vitest';
import { adviceFor } from '../engine/digital/advice';
import { checkMove } from '../engine/digital/check';
import { applyListed } from '../engine/digital/step';
import { seatView } from '../engine/digital/view';
import { withinReach } from '../engine/effects/reach';
import { CROWDED_TABLES } from '../engine/testing/crowded';
import { Solver } from './solver';
import { ADEPT, moveIn } from '../bots/levels';
import { wholeDiscard } from '../bots/discards';

test.each(Object.entries(CROWDED_TABLES))(
  '%s: the moves are few enough to send, and the bot’s is legal',
  (_, lay) => {
    const game = lay();
    const { moves } = seatView(game, 0);
    expect(moves.length).toBeLessThan(15_000);
    const tried = [moveIn(game, 0, ADEPT), ...moves.filter((_, at) => at % 100 === 0)];
    expect(tried.filter((move) => checkMove(game, 0, move))).toEqual([]);
  },
);

test('every loose card of two long collections is offered for a trade', () => {
  const game = CROWDED_TABLES['two long collections']();
  const trades = seatView(game, 0).moves.filter(({ type, card }) => type === 'cast' && card === 0);
  for (const [at, owner] of [1, 0].entries())
    expect(new Set(trades.map(({ picks }) => picks[at]))).toEqual(new Set(withinReach(game, owner, 'loose')));
});

test.each(['a hand of 500 tricks', 'a hand of 600 attacks and enhancements'])(
  'in %s, a card that is not listed can be aimed like its twin',
  (name) => {
    const game = CROWDED_TABLES[name]();
    const { moves, aimedLike } = seatView(game, 0);
    expect(adviceFor(game, 0).whyNot).toEqual({});
    expect(Object.keys(aimedLike).length).toBeGreaterThan(250);
    for (const [card, twin] of Object.entries(aimedLike)) {
      const move = moves.findLast(
        (its) => its.card === twin && (its.type === 'cast' || its.type === 'attack'),
      );
      expect(checkMove(game, 0, { ...move, card: Number(card) })).toBeNull();
    }
  },
);

test('the proof of a win gives up on wilds that can be placed in countless ways', () => {
  expect(new Solver(3000).isWon(CROWDED_TABLES['900 wilds']())).toBeUndefined();
});

test('a hint says all of the hundreds of cards to discard', () => {
  const game = CROWDED_TABLES['a hand of 500 tricks']();
  applyListed(game, { type: 'endTurn' });
  const move = wholeDiscard(game, [], 493);
  expect([move.cards.length, checkMove(game, 0, move)]).toEqual([493, null]);
});
