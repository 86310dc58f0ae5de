import type { CardId } from '@shared/game/cards';
import type { Move } from '@shared/play/digital/moves';
import { copyGame, openTask, type Game } from '../engine/digital/game';
import { legalMoves } from '../engine/digital/legal-moves';
import { applyListed } from '../engine/digital/step';
import { ADEPT } from './levels';
import { knowledgeOf } from './planner/knowledge';

/** Adept looks at its hand again after each discard, or this many times if there are more. */
const MOST_LOOKS = 12;

/** Bots discard one card at a time, but a person is asked for them all at once. Adept adds to `first` up to `total`. */
export function wholeDiscard(game: Game, first: readonly CardId[], total: number): Move {
  const cards = [...first];
  while (cards.length < total) {
    const rest = copyGame(game);
    applyListed(rest, { type: 'discardDown', cards });
    const worst = ADEPT.options(knowledgeOf(rest, openTask(game)?.seat ?? game.active), legalMoves(rest))
      .slice(0, Math.min(total - cards.length, Math.ceil(total / MOST_LOOKS)))
      .flatMap(({ move }) => (move.type === 'discardDown' ? move.cards : []));
    if (worst.length === 0) break;
    cards.push(...worst);
  }
  return { type: 'discardDown', cards };
}
