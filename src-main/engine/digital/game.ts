import { cardsOf, type CardId, type Deck } from '@shared/game/cards';
import type { GameEvent } from '@shared/play/events';
import type { DigitalPosition, Task } from '@shared/play/digital/position';
import type { HouseRules } from '@shared/game/house-rules';
import type { Seat } from '@shared/play/table';
import { cardsOnTable, copyHoldings, type Materials, type Table } from '../table/table';

/** A digital game in progress. The engine changes it in place. */
export interface Game extends Table, DigitalPosition {
  events: GameEvent[] | null;
}

export function materialsOf(deck: Deck, rules: HouseRules): Materials {
  return { cards: cardsOf(deck), setSizes: deck.setSizes, rules };
}

/** A game of its own, sharing nothing that changes with the position it starts from. */
export function gameAt(materials: Materials, position: DigitalPosition): Game {
  return {
    cards: materials.cards,
    setSizes: materials.setSizes,
    rules: materials.rules,
    events: null,
    seats: position.seats.map(copyHoldings),
    zone: position.zone.slice(),
    dealer: position.dealer,
    active: position.active,
    round: position.round,
    playsUsed: position.playsUsed,
    playsGained: position.playsGained,
    runOuts: position.runOuts,
    result: position.result,
    hands: position.hands.map((hand) => hand.slice()),
    drawPile: position.drawPile.slice(),
    discardPile: position.discardPile.slice(),
    played: position.played.slice(),
    struck: position.struck.slice(),
    manaOnly: position.manaOnly.slice(),
    shown: position.shown.slice(),
    // It is replaced, and never changed in place.
    seen: position.seen,
    buriedBy: position.buriedBy.slice(),
    tasks: position.tasks.slice(),
    random: position.random,
  };
}

export function copyGame(game: Game): Game {
  return gameAt(game, game);
}

export function positionOf(game: Game): DigitalPosition {
  const { cards: _cards, setSizes: _setSizes, rules: _rules, events: _events, ...position } = copyGame(game);
  if (!position.seen) delete position.seen;
  return position;
}

export function openTask(position: Pick<DigitalPosition, 'tasks'>): Task | undefined {
  return position.tasks.length > 0 ? position.tasks[position.tasks.length - 1] : undefined;
}

/** Null once the game is over. */
export function waitingOn(position: Pick<DigitalPosition, 'tasks' | 'active' | 'result'>): Seat | null {
  return position.result ? null : (openTask(position)?.seat ?? position.active);
}

/** O11, R22 */
export function isManaOnly(game: Game, card: CardId): boolean {
  return game.manaOnly.includes(card);
}

/** Every card's id, once for each place that holds it. */
export function cardsInPlay(position: DigitalPosition): CardId[] {
  const { drawPile, discardPile, played, struck, hands } = position;
  return [...drawPile, ...discardPile, ...played, ...struck, ...hands.flat(), ...cardsOnTable(position)];
}
