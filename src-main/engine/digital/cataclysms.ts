import type { CardId } from '@shared/cards';
import type { Seat } from '@shared/table';
import { clockwiseFrom } from '../table/table';
import type { Game } from './game';

/** R18: everyone resolves it, the drawer first and then clockwise, and it leaves the game. */
export function strike(game: Game, drawer: Seat, card: CardId): void {
  const { effect } = game.cards[card];
  const seats = clockwiseFrom(game, drawer);
  game.struck.push(card);
  game.events?.push({ type: 'cataclysm', seat: drawer, card });
  if (effect.type === 'rift') {
    for (const seat of seats) loseWards(game, seat);
    return;
  }
  for (const seat of seats.reverse()) {
    if (effect.type === 'drought')
      game.tasks.push({ type: 'pay', seat, card, to: null, amount: effect.mana });
    else if (effect.type === 'eclipse') game.tasks.push({ type: 'drop', seat, card });
    else if (effect.type === 'tempest')
      game.tasks.push({ type: 'discardDown', seat, card, keep: effect.keep });
  }
}

function loseWards(game: Game, seat: Seat): void {
  const cards = game.seats[seat].wards.splice(0);
  game.discardPile.push(...cards);
  if (cards.length > 0) game.events?.push({ type: 'wardsLost', seat, cards });
}
