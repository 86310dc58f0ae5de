import type { CardId } from '@shared/game/cards';
import type { Part } from '@shared/game/effects/parts';
import type { PublicView, SeatView } from '@shared/play/digital/view';
import { cardMoves } from '../digital/card-moves';
import { gameAt, type Game } from '../digital/game';
import { cardsOnTable } from '../table/table';

/** The game with only the cards that a view shows, and no open choice. Nothing found in it can rest on a secret. */
export function knownGame(view: PublicView | SeatView): Game {
  return gameAt(view, {
    ...view,
    hands: view.shown.map((shown, seat) => ('hand' in view && seat === view.seat ? view.hand : shown)),
    shown: view.shown.flat(),
    drawPile: [],
    buriedBy: [],
    tasks: view.tasks.filter(({ type }) => type === 'passTurn'),
    random: [],
  });
}

/** What these parts do is the same in a known game as in the real one, unless they reach into a hand. */
const IN_THE_OPEN: Part['does'][] = [
  'take',
  'give',
  'swap',
  'return',
  'discard',
  'conjure',
  'pay',
  'gainPlays',
  'skip',
];

export function actsInTheOpen(game: Game, card: CardId): boolean {
  return cardMoves(game.cards)[card].parts.every(
    (part) => IN_THE_OPEN.includes(part.does) && !('what' in part && part.what === 'hand'),
  );
}

/** What one step of a search costs, which copies the game and lists its moves. */
export function stepCost(game: Game): number {
  return 20 + cardsOnTable(game).length + game.hands[game.active].length;
}
