// What a bot likes besides winning, in the chance to win that it would give up for it.
import type { Move } from '@shared/play/digital/moves';
import type { BotStyle } from '@shared/play/players';
import { cardMoves } from '../../engine/digital/card-moves';
import type { Game } from '../../engine/digital/game';
import type { Guess } from './guess';

/** Like people, bots would rather build on the table than wait or throw cards away, when it is a close call. */
const TASTE = { set: 0.03, collected: 0.003, held: -0.005, discard: -0.012, style: 0.022 };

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

function cardsThrownAway({ hands, active, rules }: Game, move: Move): number {
  if (move.type === 'endTurn') return Math.max(0, hands[active].length - rules.handLimit);
  return move.type === 'discard' ? 1 : 0;
}

function styleOf(game: Game, move: Move): BotStyle | null {
  if (move.type === 'attack') return 'raider';
  if (move.type === 'capture') return 'builder';
  return move.type === 'cast' && cardMoves(game.cards)[move.card].kind !== 'deck' ? 'trickster' : null;
}

/** A character likes its own kind of move, and is cool towards the others'. An eager one needs more of a push. */
export function likingForMove(game: Game, move: Move, eagerness: number, style?: BotStyle): number {
  const its = style && styleOf(game, move);
  if (!its) return eagerness * TASTE.discard * cardsThrownAway(game, move);
  return (its === style ? 1 : -0.7) * TASTE.style * eagerness ** 0.75;
}
