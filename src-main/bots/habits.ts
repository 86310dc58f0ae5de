// Adepts with one fixed habit each. A deck is healthy if none of them beats an Adept who plays freely.
import { kindOf } from '@shared/game/cards';
import type { Move } from '@shared/play/digital/moves';
import type { Habit } from '@shared/workshop/lab';
import type { Game } from '../engine/digital/game';
import { countOf } from '../engine/table/sets';
import type { Temper } from './planner/planner';

/** With the rest of that color in the hand, or as the last card of any set for a wild. */
function finishesASet(game: Game, move: Move): boolean {
  if (move.type !== 'capture') return false;
  const gap = game.setSizes[move.color] - countOf(game.seats[game.active].collection, move.color);
  const held = game.hands[game.active].filter((card) => {
    const { effect } = game.cards[card];
    return effect.type === 'wild' || (effect.type === 'color' && effect.color === move.color);
  });
  return gap > 0 && gap <= held.length;
}

/** The moves that each never makes. */
export const REFUSED_BY: Record<Habit, Temper['refuses']> = {
  hoards(move, game) {
    const hand = game.hands[game.active];
    const parts = move.type === 'conjure' || move.type === 'capture' || move.type === 'discard';
    if (!parts || !hand.includes(move.card) || hand.length >= game.rules.handLimit) return false;
    const kind = kindOf(game.cards[move.card]);
    return (kind === 'color' || kind === 'wild') && !finishesASet(game, move);
  },
  'never-attacks': (move) => move.type === 'attack',
  'never-wards': (move) => move.type === 'setWard' || (move.type === 'defend' && move.ward !== null),
  'never-enhances': (move) => move.type === 'attack' && move.enhancements.length > 0,
  'never-casts': (move, game) => move.type === 'cast' && kindOf(game.cards[move.card]) === 'spell',
  // While a card can still leave the hand, it neither ends the turn nor spends a play on one from the zone.
  dumps: (move, game, moves) =>
    (move.type === 'endTurn' ||
      (move.type === 'capture' &&
        game.zone.some(({ card, by }) => card === move.card && by !== game.active))) &&
    moves.some(({ type }) => type === 'discard'),
};
