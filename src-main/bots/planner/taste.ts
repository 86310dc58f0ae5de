// What a bot likes besides winning, in the chance to win that it would give up for it.
import { isPlay, type Move } from '@shared/play/digital/moves';
import type { BotStyle } from '@shared/play/players';
import { cardMoves } from '../../engine/digital/card-moves';
import type { Game } from '../../engine/digital/game';
import type { Holding } from '../census';

/** Like people, bots would rather build on the table than wait or throw cards away, when it is a close call. */
export const TASTE = { set: 0.015, collected: 0.003, play: 0.005, discard: -0.01, style: 0.025 };

export function likingForHolding({ sets, counted }: Holding): number {
  return TASTE.set * sets + TASTE.collected * counted.collection.length;
}

export function likingForMove(game: Game, move: Move): number {
  if (move.type === 'discard') return TASTE.discard;
  if (move.type === 'endTurn') return TASTE.discard * Math.max(0, game.hands[game.active].length - game.rules.handLimit);
  return isPlay(move) ? TASTE.play : 0;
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
