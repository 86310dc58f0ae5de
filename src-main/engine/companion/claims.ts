// R5 at a table, which may enter conjuring and capturing apart. A second color in the zone is no fault while its
// capture may follow, so the referee speaks at once only if the pool cannot pay, and otherwise as the turn ends.
import { breach, type Breach } from '@shared/play/breach';
import { costOf, type CardId } from '@shared/game/cards';
import type { Seat } from '@shared/play/table';
import { blockingClaim, checkConjure } from '../table/zone';
import type { Game } from './game';
import { manaOf } from './tally';

/** Lays a conjured card in the zone. One that breaks the rule already is not fresh, so that it is warned of once. */
export function layConjured(game: Game, seat: Seat, card: CardId): Breach | null {
  const found = manaOf(game, seat) < costOf(game.cards[card]) ? checkConjure(game, seat) : null;
  game.zone.push({ card, by: seat, fresh: found === null });
  return found;
}

/** As the active seat's turn ends. */
export function checkClaimsLeft(game: Game): Breach | null {
  const seat = game.active;
  const first = blockingClaim(game, seat);
  const second = first && game.zone.find((its) => its !== first && its.by === seat && its.fresh);
  return second ? breach('R5', 'secondClaimLeft', { seat, card: game.cards[second.card].name }) : null;
}
