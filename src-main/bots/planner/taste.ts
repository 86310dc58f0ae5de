// What a bot likes besides winning, in the chance to win that it would give up for it.
import type { Move } from '@shared/play/digital/moves';
import type { BotStyle } from '@shared/play/players';
import { cardMoves } from '../../engine/digital/card-moves';
import type { Game } from '../../engine/digital/game';
import type { Guess } from './guess';

/** Like people, bots would rather build on the table than wait or throw cards away, when it is a close call. */
export const TASTE = { set: 0.02, collected: 0.003, held: -0.005, discard: -0.012, style: 0.025 };

/** The guess's census must be of this game. */
export function likingForPosition(game: Game, guess: Guess): number {
  const { census, seat } = guess;
  const held = game.hands[seat].length - guess.faceDownIn(game, seat);
  return (
    TASTE.set * census.seats[seat].sets +
    TASTE.collected * game.seats[seat].collection.length +
    TASTE.held * held
  );
}

export function likingForMove(game: Game, move: Move): number {
  if (move.type === 'discard') return TASTE.discard;
  if (move.type === 'endTurn')
    return TASTE.discard * Math.max(0, game.hands[game.active].length - game.rules.handLimit);
  return 0;
}

function styleOf(game: Game, move: Move): BotStyle | null {
  if (move.type === 'attack') return 'raider';
  if (move.type === 'capture') return 'builder';
  return move.type === 'cast' && cardMoves(game.cards)[move.card].kind !== 'deck' ? 'trickster' : null;
}

/** A character likes its own kind of move, and is a little cool towards the others'. */
export function likingOfStyle(game: Game, move: Move, style?: BotStyle): number {
  const its = style && styleOf(game, move);
  if (!its) return 0;
  return its === style ? TASTE.style : -TASTE.style / 4;
}
