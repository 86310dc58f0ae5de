import { isBankable, type Card, type CardId } from '@shared/game/cards';
import type { SetSizes } from '@shared/game/colors';
import type { PublicView, SeatView } from '@shared/play/digital/view';
import type { TableView } from '@shared/play/table-view';
import { groupsOf } from '../game/groups';

/** A table game has no hands or piles to show; a digital one has; a seat's view has its own hand too. */
export type BoardView = TableView | PublicView | SeatView;

export function hasPiles(view: BoardView): view is PublicView {
  return 'drawPileSize' in view;
}

export function isSeated(view: BoardView): view is SeatView {
  return 'hand' in view;
}

/** The props of a CardFace. */
export function faceOf(view: BoardView, id: CardId): { card: Card; setSizes: SetSizes; manaOnly: boolean } {
  const card = view.cards[id];
  return {
    card,
    setSizes: view.setSizes,
    manaOnly: hasPiles(view) && isBankable(card) && view.manaOnly.includes(id),
  };
}

/** Copies of one card, which a player has no reason to choose between. */
export function copiesAmong(view: BoardView, cards: readonly CardId[]): CardId[][] {
  return groupsOf(cards, (id) => JSON.stringify([view.cards[id], faceOf(view, id).manaOnly]));
}

export function distinct(view: BoardView, cards: readonly CardId[]): CardId[] {
  return copiesAmong(view, cards).map(([first]) => first);
}

/** Every card of the color that a collected card lies in. */
export function setWith(view: BoardView, card: CardId): CardId[] {
  return view.seats.flatMap(({ colors }) => colors).find(({ cards }) => cards.includes(card))?.cards ?? [];
}
