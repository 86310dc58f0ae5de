// Adepts with one fixed habit each. A deck is healthy if none of them beats an Adept who plays freely.
import { kindOf, type CardId } from '@shared/game/cards';
import type { Move } from '@shared/play/digital/moves';
import type { Habit } from '@shared/workshop/lab';
import { countOf } from '../engine/table/sets';
import { ADEPT } from './adept/rule-bot';
import type { FaceUp } from './census';

type Refuses = (move: Move, table: FaceUp, hand: readonly CardId[], moves: readonly Move[]) => boolean;

/** With the rest of that color in the hand, or as the last card of any set for a wild. */
function finishesASet(table: FaceUp, hand: readonly CardId[], move: Move): boolean {
  if (move.type !== 'capture') return false;
  const gap = table.setSizes[move.color] - countOf(table.seats[table.active].collection, move.color);
  const held = hand.filter((card) => {
    const { effect } = table.cards[card];
    return effect.type === 'wild' || (effect.type === 'color' && effect.color === move.color);
  });
  return gap > 0 && gap <= held.length;
}

const REFUSES: Record<Habit, Refuses> = {
  hoards(move, table, hand) {
    const parts = move.type === 'conjure' || move.type === 'capture' || move.type === 'discard';
    if (!parts || !hand.includes(move.card) || hand.length >= table.rules.handLimit) return false;
    const kind = kindOf(table.cards[move.card]);
    return (kind === 'color' || kind === 'wild') && !finishesASet(table, hand, move);
  },
  'never-attacks': (move) => move.type === 'attack',
  'never-wards': (move) => move.type === 'setWard' || (move.type === 'defend' && move.ward !== null),
  'never-enhances': (move) => move.type === 'attack' && move.enhancements.length > 0,
  'never-casts': (move, table) => move.type === 'cast' && kindOf(table.cards[move.card]) === 'spell',
  // While a card can still leave the hand, it neither ends the turn nor spends a play on one from the zone.
  dumps: (move, table, hand, moves) =>
    (move.type === 'endTurn' ||
      (move.type === 'capture' &&
        table.zone.some(({ card, by }) => card === move.card && by !== table.active))) &&
    hand.length > 0 &&
    moves.some(({ type }) => type === 'discard'),
};

export function habitMove(
  habit: Habit,
  table: FaceUp,
  hand: readonly CardId[],
  moves: readonly Move[],
): Move {
  return ADEPT.choose(
    table,
    hand,
    moves.filter((move) => !REFUSES[habit](move, table, hand, moves)),
  );
}
